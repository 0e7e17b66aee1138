/** Progress in the adventure, for a test that does not begin at its beginning. */
import type { Page } from '@playwright/test';

export interface StoredLevel {
  readonly stars: readonly number[];
  readonly failures: number;
}

/** It is stored before the first load, and what the page stores later is left alone. */
export async function beginWith(page: Page, progress: Readonly<Record<string, StoredLevel>>) {
  await page.addInitScript((text) => {
    if (location.href !== 'about:blank') localStorage['snake-arcade.v1.adventure'] ??= text;
  }, JSON.stringify(progress));
}

export function wonLevels(ids: readonly string[]): Record<string, StoredLevel> {
  return Object.fromEntries(ids.map((id) => [id, { stars: [0], failures: 0 }]));
}
