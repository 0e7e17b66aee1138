/** The links of the navigation, and the page that each must lead to. */
import type { Locator, Page } from '@playwright/test';
import { expect } from './test';

/** The pages whose heading is not the text of their link. */
const HEADINGS: Record<string, string> = {
  'All games': 'Pick a game',
  Custom: 'Custom game',
  Daily: 'Daily challenge',
};

/** Follows a link, and waits until its own page has replaced the one before. */
export async function followLink(page: Page, link: Locator) {
  const name = (await link.innerText()).trim();
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HEADINGS[name] ?? name);
}
