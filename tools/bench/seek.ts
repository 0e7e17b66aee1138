/** Measures how long the replay viewer takes to show any tick of a long run. */
import { encodeReplay } from '@engine/replay/codec/codec';
import type { Page } from '@playwright/test';
import { longRun } from './long-run';

const TICKS = 50_000;
/** Far jumps both ways, each to the last tick before a moment that the worker keeps. */
const TARGETS = [49_999, 99, 25_099, 49_899, 12_399, 37_599, 1_299, 44_499, 6_099, 31_299];

/** Runs in the page. From the scrubber's event until the paint after the tick has been drawn. */
async function timeSeek(tick: number): Promise<number> {
  const viewer = document.querySelector('[data-tick]');
  const scrubber = document.querySelector<HTMLInputElement>('input[aria-label="Position"]');
  if (!viewer || !scrubber) throw new Error('The replay viewer is not on the page');

  const start = performance.now();
  scrubber.valueAsNumber = tick;
  scrubber.dispatchEvent(new Event('input', { bubbles: true }));
  while (viewer.getAttribute('data-tick') !== String(tick)) {
    await new Promise(requestAnimationFrame);
  }
  // A task that is queued in an animation frame runs once that frame has been painted.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** The worst seek, in milliseconds, in a run of 50,000 ticks on a 64×64 board. */
export async function measureSeek(page: Page, baseUrl: string): Promise<number> {
  await page.goto(new URL(`#/watch?run=${await encodeReplay(longRun(TICKS))}`, baseUrl).href);
  await page.locator('td[data-cell="head"]').waitFor({ state: 'attached' });
  await page.keyboard.press('Home');
  await page.locator('[data-tick="0"]').waitFor();

  const times: number[] = [];
  for (const tick of TARGETS) times.push(await page.evaluate(timeSeek, tick));
  return Math.max(...times);
}
