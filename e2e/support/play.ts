/** The page's stable hooks, for any game. */
import type { Page } from '@playwright/test';
import { expect } from './test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

export const playArea = (page: Page) => page.locator('[data-phase]');
export const scoreCanvas = (page: Page) => page.locator('canvas[role="img"][aria-label^="Score"]');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

const LONG_WAIT = { timeout: 60_000 };

/** A busy machine can hold a page up until its game pauses itself. This resumes it, as a player would. */
async function resumeUntilOver(page: Page) {
  const frozen = page.locator('app-pause-banner', { hasText: 'froze' });
  await expect(page.locator('[data-phase="over"]').or(frozen)).toBeAttached(LONG_WAIT);
  if (!(await frozen.count())) return;
  await button(page, 'Resume').click();
  await expect(frozen).toBeHidden();
  await resumeUntilOver(page);
}

export async function expectPhase(page: Page, phase: 'ready' | 'running' | 'paused' | 'over') {
  if (phase === 'over') await resumeUntilOver(page);
  else await expect(playArea(page)).toHaveAttribute('data-phase', phase, LONG_WAIT);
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
    if (Number(dataset['tick']) >= wanted || dataset['phase'] === 'over') return true;
    if (document.querySelector('app-pause-banner')?.textContent.includes('froze'))
      document.querySelector<HTMLElement>('app-phase-buttons button')!.click();
    return false;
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

/** Pauses by looking away. The pause key would resume a game that a busy machine has just paused. */
export async function pauseGame(page: Page) {
  await blurWindow(page);
  await expectPhase(page, 'paused');
  await page.evaluate(() => void window.dispatchEvent(new Event('focus')));
}
