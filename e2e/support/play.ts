/** The page's stable hooks, for any game. */
import type { Page } from '@playwright/test';
import { expect } from './test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

export const playArea = (page: Page) => page.locator('[data-phase]');
export const scoreCanvas = (page: Page) => page.locator('canvas[role="img"][aria-label^="Score"]');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

export async function expectPhase(page: Page, phase: 'ready' | 'running' | 'paused' | 'over') {
  await expect(playArea(page)).toHaveAttribute('data-phase', phase, { timeout: 60_000 });
}

/** Opens `#/play/<address>` and waits until the game is ready. */
export async function openGame(page: Page, address: string) {
  const before = page.url();
  const oldScores = await scoreCanvas(page).elementHandles();
  await page.goto(`./#/play/${address}`);
  // The game that was on the page stays for a moment, and may be ready too.
  if (page.url() !== before) for (const old of oldScores) await old.waitForElementState('hidden');
  await expectPhase(page, 'ready');
}

export async function tickOf(page: Page) {
  return Number(await playArea(page).getAttribute('data-tick'));
}

/** Waits until the game has taken at least this many steps, or is over. */
export async function waitForTick(page: Page, tick: number) {
  await page.waitForFunction((wanted) => {
    const { dataset } = document.querySelector<HTMLElement>('[data-phase]')!;
    return Number(dataset['tick']) >= wanted || dataset['phase'] === 'over';
  }, tick);
}

export async function scoreOf(page: Page, player = 0) {
  const label = await scoreCanvas(page).nth(player).getAttribute('aria-label');
  return Number(/^Score (\d+)/.exec(label!)![1]);
}

/** The tick, the phase and every cell's `data-cell`, all from one moment at which there is a board. */
export async function readBoard(page: Page) {
  const reading = await page.waitForFunction(() => {
    const area = document.querySelector<HTMLElement>('[data-phase]');
    // One game's table leaves before the next one's comes, and a new table is blank for a moment.
    const table = area?.querySelector('table[mat-table] td[data-cell]')?.closest('table');
    if (!area || !table) return null;
    const cells = [...table.rows].map((row) => [...row.cells].map((cell) => cell.dataset['cell']!));
    return { cells, tick: Number(area.dataset['tick']), phase: area.dataset['phase']! };
  });
  return (await reading.jsonValue())!;
}

export function findCells(cells: string[][], value: string) {
  return cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === value ? { x, y } : [])));
}

/** Tells the page that its window has lost the focus, which a headless one never does. */
export function blurWindow(page: Page): Promise<void> {
  return page.evaluate(() => void window.dispatchEvent(new Event('blur')));
}
