/** Measures how long a league takes to check many long runs, and whether the page answers meanwhile. */
import { linkTo } from '@app/pages/common/sharing/replay-link';
import { DIRECTIONS } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { encodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import { recordRun } from '@engine/testing/record-run';
import { Autopilot } from '@games/snake/autopilot/autopilot';
import { CLASSIC } from '@games/snake/presets';
import { snakeGame } from '@games/snake/snake-game';
import type { Page } from '@playwright/test';
import { withPage, type Rig, type Row } from './rig';

const RUNS = 300;
const TICKS = (5 * 60_000) / CLASSIC.tick;
const SEED = 1;
const LIMIT_S = 20;
const STALL_LIMIT_MS = 200;

/** Five minutes of the autopilot's moves, as a person's run. */
function longRun(): Replay {
  const pilot = new Autopilot(snakeGame.rulesFor(CLASSIC), null);
  const start = { settings: CLASSIC, seed: SEED, address: { mode: 'classic', query: {} } };
  return recordRun(snakeGame, start, (state, turn) =>
    turn < TICKS ? pilot.decide(snakeGame.view(state)) : undefined,
  ).replay;
}

/** Each run gets other turns in its last tick, so that none is a copy. */
function withOwnEnd(replay: Replay, index: number): Replay {
  const { distinctInputs, ticks, inputIndexes } = replay.log;
  const digits = Array.from((index + RUNS).toString(DIRECTIONS.length), Number);
  const log = {
    distinctInputs,
    ticks: [...ticks, ...digits.map(() => replay.ticks - 1)],
    inputIndexes: [...inputIndexes, ...digits],
  };
  return { ...replay, log };
}

/** Runs in the page. From the paste until the table has been painted. */
async function timePaste([chat, runs]: readonly [string, number]): Promise<number[]> {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', chat);
  const start = performance.now();
  document
    .querySelector('textarea')
    ?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  let [last, stall, framesLeft] = [start, 0, 2];
  while (framesLeft > 0) {
    await new Promise(requestAnimationFrame);
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
    if (document.querySelector('app-results-intake .callout')) framesLeft--;
  }
  const summary = document.querySelector('app-results-intake .callout')?.textContent ?? '';
  if (!summary.includes(`counted: ${runs}.`)) throw new Error(`Not all runs counted: ${summary}`);
  return [last - start, stall];
}

async function checkChat(page: Page, url: string, chat: string): Promise<number[]> {
  await page.goto(`${url}#/league`);
  await page.getByLabel('Seed').fill(String(SEED));
  await page.getByRole('button', { name: 'Create league' }).click();
  await page.locator('textarea').waitFor();
  return page.evaluate(timePaste, [chat, RUNS] as const);
}

export async function measureLeague(rig: Rig): Promise<Row[]> {
  const replay = longRun();
  const codes = await Promise.all(range(RUNS).map((n) => encodeReplay(withOwnEnd(replay, n))));
  const chat = codes
    .map((code, n) => `Mine: ${linkTo(code, rig.url, `Player ${n}`) ?? ''}`)
    .join('\n');
  const times = await withPage(rig, (page) => checkChat(page, rig.url, chat));
  const [seconds, stallMs] = [itemAt(times, 0) / 1000, itemAt(times, 1)];
  return [
    {
      measure: `A league checks ${RUNS} five-minute runs of Classic`,
      result: `${seconds.toFixed(1)} s`,
      target: `under ${LIMIT_S} s`,
      isMet: seconds < LIMIT_S,
    },
    {
      measure: 'Longest gap between frames meanwhile',
      result: `${stallMs.toFixed(0)} ms`,
      target: `under ${STALL_LIMIT_MS} ms`,
      isMet: stallMs < STALL_LIMIT_MS,
    },
  ];
}
