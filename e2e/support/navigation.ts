/** The links of the navigation, and the page that each must lead to. */
import type { Locator, Page } from '@playwright/test';
import { expect } from './test';

/** The pages whose heading is not the text of their link. */
const HEADINGS: Record<string, string> = {
  'All games': 'Pick a game',
  Custom: 'Custom game',
  Daily: 'Daily challenge',
  'Level editor': 'Untitled level',
};

/** Follows a link of the navigation beside the lightest page, and waits until its own page has come. */
export async function followLink(page: Page, link: Locator) {
  await page.goto(page.url().replace(/#.*/, '#/nowhere'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nothing here');
  const name = (await link.innerText()).trim();
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HEADINGS[name] ?? name);
}
