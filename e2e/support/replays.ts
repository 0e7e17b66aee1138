/** The golden replays, and the replay viewer's hooks. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect } from './test';

const FILE = new URL('../../src/fixtures/replays/golden.json', import.meta.url);
export const GOLDENS = JSON.parse(readFileSync(FILE, 'utf8')) as Record<
  string,
  { scores: number[]; ticks: number; hash: string; code: string }
>;

export const golden = (name: string) => GOLDENS[name]!;
export const viewer = (page: Page) =>
  page.locator('[data-tick]', { has: page.getByRole('slider', { name: 'Position' }) });
export const keptRuns = (page: Page) =>
  page.getByRole('table', { name: 'Kept runs' }).locator('tbody tr');

export async function expectShownTick(page: Page, tick: number) {
  await expect(viewer(page)).toHaveAttribute('data-tick', String(tick));
}

/** Opens a link to a replay, and stops it at its start. */
export async function openReplay(page: Page, code: string) {
  await page.goto(`./#/watch?run=${code}`);
  await expect(viewer(page)).toBeVisible();
  await page.keyboard.press('Home');
  await expectShownTick(page, 0);
}
