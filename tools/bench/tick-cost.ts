/** Main-thread time per tick, from the DevTools protocol's `TaskDuration`. */
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './percentile';
import { openGame, tickOf, withPage, type Rig, type Row } from './rig';

export const TICK_MS = 50;
const WARM_UP_MS = 5000;
const SAMPLE_MS = 3000;
const SAMPLES = 5;
const LONG_SNAKE = 1000;
const CLASSIC = 'classic?speed=insane';
const WRAPPING = `custom?edges=wrap&tick=${TICK_MS}`;

/** One absolutely placed element, moved on a timer. */
const BASELINE_PAGE = `<div style="position: absolute; width: 28px; height: 28px; background: green"></div>
<script>
  const element = document.querySelector('div');
  let tick = 0;
  (function step() {
    element.dataset.tick = ++tick;
    element.style.left = (tick % 25) * 28 + 'px';
    setTimeout(step, ${TICK_MS});
  })();
</script>`;

/** By the clock on the wall, or only while the main thread has a core. */
type TimeDomain = 'timeTicks' | 'threadTicks';

/** The median of several samples, in milliseconds. */
export async function costPerTick(
  page: Page,
  timeDomain: TimeDomain = 'timeTicks',
): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  await sleep(WARM_UP_MS);
  const costs: number[] = [];
  while (costs.length < SAMPLES) {
    const [firstTick, before] = [await tickOf(page), await busyMs()];
    await sleep(SAMPLE_MS);
    costs.push(((await busyMs()) - before) / ((await tickOf(page)) - firstTick));
  }
  if (!costs.every(Number.isFinite)) throw new Error(`The game at ${page.url()} stood still.`);
  return percentile(costs, 0.5);
}

async function turnSmoothMotionOff(page: Page, { url }: Rig): Promise<void> {
  await page.goto(`${url}#/settings`);
  await page.getByRole('switch', { name: 'Smooth motion' }).click();
}

async function autopilotCost(page: Page, rig: Rig, game: string): Promise<number> {
  await openGame(page, rig, `${game}&seed=1&autopilot=1`, 'running');
  return costPerTick(page);
}

function steppedCost(rig: Rig, game: string): Promise<number> {
  return withPage(rig, async (page) => {
    await turnSmoothMotionOff(page, rig);
    return autopilotCost(page, rig, game);
  });
}

async function longSnakeCost(page: Page, rig: Rig): Promise<number> {
  await openGame(
    page,
    rig,
    `custom?width=64&height=64&tick=${TICK_MS}&seed=1&autopilot=1`,
    'running',
  );
  await page.getByRole('button', { name: 'Flat out' }).click();
  // The page itself slows the autopilot down, so that the snake overshoots little.
  await page
    .getByRole('button', { name: '1×' })
    .evaluate(async (normalSpeed: HTMLElement, length) => {
      while (document.querySelectorAll('td[data-cell="body"]').length < length)
        await new Promise(requestAnimationFrame);
      normalSpeed.click();
    }, LONG_SNAKE);
  return costPerTick(page);
}

export function ratioRow(
  measure: string,
  cost: number,
  reference: number,
  limit: number,
  of: string,
): Row {
  const ratio = cost / reference;
  return {
    measure,
    result: `${cost.toFixed(2)} ms, ${ratio.toFixed(2)}×`,
    target: `at most ${limit}× ${of}`,
    isMet: ratio <= limit,
  };
}

export async function measureTickCosts(rig: Rig): Promise<Row[]> {
  const baseline = await withPage(rig, async (page) => {
    await page.setContent(BASELINE_PAGE);
    return costPerTick(page);
  });
  const plain = await steppedCost(rig, CLASSIC);
  const wrapping = await steppedCost(rig, WRAPPING);
  const smooth = await withPage(rig, (page) => autopilotCost(page, rig, CLASSIC));
  const long = await withPage(rig, (page) => longSnakeCost(page, rig));
  return [
    {
      measure: 'Main-thread time per tick, baseline',
      result: `${baseline.toFixed(2)} ms`,
      target: '',
      isMet: null,
    },
    ratioRow('Classic, smooth motion off', plain, baseline, 2.2, 'the baseline'),
    ratioRow('Wrapping edges, smooth motion off', wrapping, baseline, 2.2, 'the baseline'),
    ratioRow('Classic, smooth motion on', smooth, baseline, 3, 'the baseline'),
    ratioRow('64×64, a snake 1,000 long, smooth motion on', long, smooth, 2, 'Classic'),
  ];
}
