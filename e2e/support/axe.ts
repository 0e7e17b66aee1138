/** Checks the page as it stands against WCAG 2.2 AA, in the light and the dark scheme. */
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveCSS('color-scheme', `${colorScheme} only`);
    // Colours are measured once they have stopped changing. What loops, such as a lesson, only moves.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .filter(({ effect }) => effect!.getTiming().iterations !== Infinity)
        .every(({ playState }) => playState !== 'running'),
    );
    // A scheme changes only colours, so the second pass needs only the rules about them.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const rules =
      colorScheme === 'light'
        ? axe.withTags(WCAG_AA)
        : axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await rules.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
