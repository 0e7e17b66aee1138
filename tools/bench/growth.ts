/** Measures how saving and listing runs grow with the length of a run and with their number. */
import { range } from '@engine/lists';
import { encodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import type { Page } from '@playwright/test';
import { percentile } from './percentile';
import { openGame, phaseIs, tickOf, withPage, type Rig, type Row } from './rig';

const MAX_RATIO = 2;
const SAMPLES = 9;
const BREAKER_TICK_MS = 10;
const TICKS_A_MINUTE = 60_000 / BREAKER_TICK_MS;
const TICKS_A_SAVE = 50;
const AIMS = 400;

/** A mouse that moves on every tick, over a ball that is never launched. */
function breakerRun(ticks: number): Replay {
  const log = {
    distinctInputs: range(AIMS).map((x) => ({ type: 'aim', x })),
    ticks: range(ticks),
    inputIndexes: range(ticks).map((tick) => ((tick * tick) % 99_991) % AIMS),
  };
  const address = { mode: 'breaker', query: {} };
  return {
    rules: { game: 'breaker', version: 1 },
    address,
    settings: {},
    seed: 1,
    autopilot: false,
    ticks,
    log,
  };
}

/** Puts copies of a run into the library, as a player would: from a backup. */
async function restore(
  page: Page,
  { url }: Rig,
  replay: Replay,
  count: number,
  facts: object,
): Promise<void> {
  const { ticks } = replay;
  const code = await encodeReplay(replay);
  const runs = range(count).map((index) => ({
    ...{
      id: `run-${index}`,
      title: 'Breaker',
      board: 'breaker',
      origin: 'played',
      score: index % 97,
    },
    ...{ playedAt: index, playedMs: ticks * BREAKER_TICK_MS, isOver: false, isPinned: true },
    ...{ ticks, code, ...facts },
  }));
  const backup = { format: 'snake-arcade-backup', version: 1, sections: { runs } };
  await page.goto(`${url}#/scores`);
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore backup' }).click();
  const buffer = Buffer.from(JSON.stringify(backup));
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Merge' }).click();
  await page.getByText('The backup was merged').waitFor();
}

/** Runs in the page. From the Pause key until the pending save is stored, and so removed. */
function timeSave(): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    const removeItem = localStorage.removeItem.bind(localStorage);
    Storage.prototype.removeItem = (key): void => {
      removeItem(key);
      if (key.includes('run-save')) resolve(performance.now() - start);
    };
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP', bubbles: true }));
  });
}

async function medianSave(page: Page, rig: Rig, minutes: number): Promise<number> {
  await restore(page, rig, breakerRun(minutes * TICKS_A_MINUTE), 1, {
    slot: 'play/breaker?',
    isOpen: true,
  });
  await openGame(page, rig, 'breaker', 'paused');
  const times: number[] = [];
  while (times.length < SAMPLES) {
    await page.keyboard.press('KeyP');
    const end = (await tickOf(page)) + TICKS_A_SAVE;
    for (let x = 0; (await tickOf(page)) < end; x++) await page.mouse.move(400 + (x % 200), 400);
    times.push(await page.evaluate(timeSave));
    await phaseIs(page, 'paused');
  }
  return percentile(times, 0.5);
}

async function medianOpening(page: Page, rig: Rig, count: number): Promise<number> {
  await restore(page, rig, breakerRun(TICKS_A_SAVE), count, { isOver: true });
  await page.goto(`${rig.url}#/replays`);
  const times: number[] = [];
  while (times.length < SAMPLES) {
    await page.reload({ waitUntil: 'commit' });
    const shown = await page.waitForFunction(
      () =>
        document.querySelector('tbody tr') &&
        document.querySelector('svg circle') &&
        performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
  }
  return percentile(times, 0.5);
}

function ratioRow(measure: string, large: number, small: number): Row {
  return {
    measure,
    result: `${large.toFixed(0)} ms against ${small.toFixed(0)} ms, ${(large / small).toFixed(2)}×`,
    target: `at most ${MAX_RATIO}×`,
    isMet: large <= MAX_RATIO * small,
  };
}

export async function measureGrowth(rig: Rig): Promise<Row[]> {
  const save = (minutes: number): Promise<number> =>
    withPage(rig, (page) => medianSave(page, rig, minutes));
  const open = (count: number): Promise<number> =>
    withPage(rig, (page) => medianOpening(page, rig, count));
  return [
    ratioRow(
      'A save after 100 minutes of Breaker, against after one',
      await save(100),
      await save(1),
    ),
    ratioRow('Opening Replays with 5,000 runs, against with 50', await open(5000), await open(50)),
  ];
}
