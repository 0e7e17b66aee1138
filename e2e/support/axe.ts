/** Checks the page as it stands against WCAG 2.2 AA, in the light and the dark scheme. */
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { expect } from './test';

/** In the page, once `loadAxe` has put it there. */
declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** A scheme changes only colours, so the second pass needs only the rules about them. */
const RULES: Readonly<Record<'light' | 'dark', Axe.RunOnly>> = {
  light: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  dark: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] },
};

/** Loading axe costs more than running it, so a document gets it only once. */
async function loadAxe(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE_SOURCE};undefined`);
}

/** It runs in the page, so that the long report of what passed is never sent. */
async function findViolations(runOnly: Axe.RunOnly) {
  const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectAccessible(page: Page) {
  await loadAxe(page);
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
    const found = await page.evaluate(findViolations, RULES[colorScheme]);
    expect.soft(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
