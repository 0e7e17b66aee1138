/** How well the game keeps time: the tick's length, the delay of a key, and Glide's frames. */
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './percentile';
import { openGame, percent, phaseIs, withPage, type Rig, type Row } from './rig';

const TICK_MS = 50;
const FRAME_MS = 1000 / 60;
/** Wrapping edges keep a person's game going for as long as it is measured. */
const ENDLESS = `custom?edges=wrap&tick=${TICK_MS}&seed=1`;

const TIMED_TICKS = 400;
const BLOCK_MS = 200;
const BLOCK_EVERY_MS = 500;
const KEY_PRESSES = 200;
const GLIDE_FRAMES = 1200;

async function startEndless(page: Page, rig: Rig): Promise<void> {
  await openGame(page, rig, ENDLESS);
  await page.keyboard.press('ArrowRight');
  await phaseIs(page, 'running');
}

/** The slope of the ticks' times in the DOM. Of each second's ticks it takes the least delayed. */
function meanInterval(page: Page, blockMs: number): Promise<number> {
  return page.locator('[data-tick]').evaluate(
    async (area, { count, tickMs, blockMs, everyMs }) => {
      const seen: { tick: number; time: number }[] = [];
      const block = (): void => {
        const end = performance.now() + blockMs;
        while (performance.now() < end);
      };
      setInterval(block, everyMs);
      await new Promise<void>((resolve) => {
        new MutationObserver(() => {
          seen.push({ tick: Number(area.getAttribute('data-tick')), time: performance.now() });
          if (seen.length === count) resolve();
        }).observe(area, { attributeFilter: ['data-tick'] });
      });
      const perSecond = 1000 / tickMs;
      const promptest = (some: typeof seen): (typeof seen)[number] =>
        some.reduce((a, b) => (a.time - a.tick * tickMs < b.time - b.tick * tickMs ? a : b));
      const [first, last] = [
        promptest(seen.slice(0, perSecond)),
        promptest(seen.slice(-perSecond)),
      ];
      return (last.time - first.time) / (last.tick - first.tick);
    },
    { count: TIMED_TICKS, tickMs: TICK_MS, blockMs, everyMs: BLOCK_EVERY_MS },
  );
}

export async function measureTickInterval(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const blockMs of [0, BLOCK_MS]) {
    const mean = await withPage(rig, async (page) => {
      await startEndless(page, rig);
      return meanInterval(page, blockMs);
    });
    const error = Math.abs(mean / TICK_MS - 1);
    rows.push({
      measure: `Mean tick interval, ${blockMs ? `page blocked ${BLOCK_MS} ms in every ${BLOCK_EVERY_MS}` : 'idle'}`,
      result: `${mean.toFixed(3)} ms, ${percent(error)} off`,
      target: `within 0.5% of ${TICK_MS} ms`,
      isMet: error <= 0.005,
    });
  }
  return rows;
}

/** Resolves with the time from the next key's own timestamp until the head has moved along an axis. */
function watchForTurn(axis: 'row' | 'column'): { delay: Promise<number> } {
  const place = (): number | undefined => {
    const head = document.querySelector<HTMLTableCellElement>('td[data-cell="head"]');
    return axis === 'row' ? head?.closest('tr')?.rowIndex : head?.cellIndex;
  };
  const before = place();
  let pressedAt = NaN;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { once: true });
  const delay = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (place() === before) return;
      observer.disconnect();
      resolve(performance.now() - pressedAt);
    }).observe(document.body, { subtree: true, attributeFilter: ['data-cell'] });
  });
  return { delay };
}

export function measureKeyDelay(rig: Rig): Promise<Row[]> {
  return withPage(rig, async (page) => {
    await startEndless(page, rig);
    const delays: number[] = [];
    while (delays.length < KEY_PRESSES) {
      const goesUp = delays.length % 2 === 0;
      const watch = await page.evaluateHandle(
        watchForTurn,
        goesUp ? ('row' as const) : ('column' as const),
      );
      // Presses fall at every point of the tick.
      await sleep(delays.length % TICK_MS);
      await page.keyboard.press(goesUp ? 'ArrowUp' : 'ArrowRight');
      delays.push(await watch.evaluate(({ delay }) => delay));
    }
    const [worst, limit] = [percentile(delays, 0.99), TICK_MS + 2 * FRAME_MS];
    return [
      {
        measure: 'Key press to the change in the DOM, 99th percentile',
        result: `${worst.toFixed(1)} ms`,
        target: `one tick plus two frames, ${limit.toFixed(1)} ms`,
        isMet: worst <= limit,
      },
    ];
  });
}

/** Steers Glide round a square, and counts the frames that the page failed to draw. */
async function circleAndCountDrops(
  area: Element,
  { frames, frameMs }: { frames: number; frameMs: number },
): Promise<number> {
  const keys = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
  const ticksPerSide = 50;
  let [dropped, side, last] = [0, 0, await new Promise<number>(requestAnimationFrame)];
  for (let frame = 0; frame < frames; frame++) {
    const now = await new Promise<number>(requestAnimationFrame);
    dropped += Math.max(0, Math.round((now - last) / frameMs) - 1);
    last = now;
    if (Number(area.getAttribute('data-tick')) < (side + 1) * ticksPerSide) continue;
    document.dispatchEvent(new KeyboardEvent('keydown', { code: keys[++side % keys.length] }));
  }
  if (area.getAttribute('data-phase') !== 'running') throw new Error('Glide ended too soon');
  return dropped;
}

export function measureGlideFrames(rig: Rig): Promise<Row[]> {
  return withPage(rig, async (page) => {
    await openGame(page, rig, 'glide?seed=1');
    await page.keyboard.press('ArrowUp');
    const dropped = await page
      .locator('[data-phase]')
      .evaluate(circleAndCountDrops, { frames: GLIDE_FRAMES, frameMs: FRAME_MS });
    const share = dropped / (dropped + GLIDE_FRAMES);
    return [
      {
        measure: 'Glide’s dropped frames at 60 Hz',
        result: percent(share),
        target: 'under 1%',
        isMet: share < 0.01,
      },
    ];
  });
}
