/** The links of the navigation, and the page that each must lead to. */
import type { Locator, Page } from '@playwright/test';
import { expect } from './test';

/** The pages whose heading is not the text of their link. */
const HEADINGS: Record<string, string> = {
  'All games': 'Pick a game',
  Custom: 'Custom game',
  Daily: 'Daily challenge',
};

/** Follows a link of the menu page's navigation, and waits until its page has replaced the menu. */
export async function followLink(page: Page, link: Locator) {
  await page.goto(page.url().replace(/#.*/, '#/menu'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pick a game');
  const name = (await link.innerText()).trim();
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HEADINGS[name] ?? name);
}
