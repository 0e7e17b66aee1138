/** The dialog behind a run's Share button. */
import type { Page } from '@playwright/test';
import { button } from './play';
import { expect } from './test';

/** Copies the link to the run on show, and closes the dialog. The context needs the clipboard's permissions. */
export async function copyRunLink(page: Page, opener = button(page, 'Share')): Promise<string> {
  await opener.click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  return page.evaluate(() => navigator.clipboard.readText());
}
