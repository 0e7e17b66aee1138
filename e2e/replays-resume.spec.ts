import type { Page } from '@playwright/test';
import { button, expectPhase, link, openGame, readBoard, scoreOf, tickOf } from './support/play';
import { pauseGame, playArea, waitForTick } from './support/play';
import { keptRuns } from './support/replays';
import { expectTopTen } from './support/scores';
import { eatUntil } from './support/snake';
import { expect, test } from './support/test';

/** The snake goes round and round, so the game lasts as long as a test needs. */
const ENDLESS = 'custom?edges=wrap&tick=50';
const ENDLESS_TICK_MS = 50;

async function startEndless(page: Page, ticks: number, address = ENDLESS) {
  await openGame(page, address);
  await page.keyboard.press('ArrowRight');
  await waitForTick(page, ticks);
}

test('a reload in mid-game offers the run where it was, and two tabs score it once', async ({
  page,
  context,
}) => {
  await openGame(page, 'classic?speed=slow&seed=7');
  await eatUntil(page, 1, { thenPress: 'KeyP' });
  await expectPhase(page, 'paused');
  const board = await readBoard(page);

  await page.reload();
  await expect(page.getByText('This is where you left off.')).toBeVisible();
  await expect.poll(() => readBoard(page)).toEqual(board);
  expect(await scoreOf(page)).toBe(1);

  const other = await context.newPage();
  await other.goto('./#/play/classic?speed=slow');
  await expectPhase(other, 'paused');
  for (const tab of [page, other]) await button(tab, 'Resume').click();
  for (const tab of [page, other]) await expectTopTen(tab, ['1 Player 1']);

  await page.reload();
  await expectPhase(page, 'ready');
  await page.goto('./#/replays');
  await expect(keptRuns(page)).toHaveCount(1);
});

test('a run outlasts a closed tab, is offered only where it was played, and Restart drops it', async ({
  context,
}) => {
  const closed = await context.newPage();
  await startEndless(closed, 3, `${ENDLESS}&seed=1`);
  const tick = await tickOf(closed);
  await closed.close({ runBeforeUnload: true });

  const page = await context.newPage();
  await openGame(page, `${ENDLESS}&seed=2`);
  await openGame(page, `${ENDLESS}&food=2`);
  await page.goto(`./#/play/${ENDLESS}`);
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(tick);

  await button(page, 'Restart').click();
  await expectPhase(page, 'ready');
  await page.reload();
  await expectPhase(page, 'ready');
});

test('Try again, after a worker that failed to load, still offers the run', async ({
  page,
  problems,
}) => {
  await startEndless(page, 3);
  await page.route('**/worker-*.js', (route) => route.abort(), { times: 1 });
  await page.reload();
  await button(page, 'Try again').click();
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(3);
  problems.length = 0;
});

test('a crash that also loses localStorage costs two seconds at most', async ({ context }) => {
  const crashing = await context.newPage();
  await startEndless(crashing, 48);
  const session = await context.newCDPSession(crashing);
  const tick = await tickOf(crashing);
  await Promise.race([
    crashing.waitForEvent('crash'),
    session.send('Page.crash').catch(() => null),
  ]);

  const page = await context.newPage();
  await page.addInitScript(() => localStorage.clear());
  await page.goto(`./#/play/${ENDLESS}`);
  await expectPhase(page, 'paused');
  expect(tick - (await tickOf(page))).toBeLessThanOrEqual(2000 / ENDLESS_TICK_MS);
});

test('a game against the computer goes on after a visit to another page', async ({ page }) => {
  const address = 'custom?opponents=1&edges=wrap&crash=stop&tick=50&seed=1';
  await startEndless(page, 5, address);
  await page.goto('./#/menu');
  await expect(playArea(page)).toBeHidden();
  await page.goBack();
  await expectPhase(page, 'paused');
  const tick = await tickOf(page);
  expect(tick).toBeGreaterThanOrEqual(5);

  await button(page, 'Resume').click();
  await page.keyboard.press('ArrowDown');
  await waitForTick(page, tick + 5);
  await pauseGame(page);
  const board = await readBoard(page);
  await page.reload();
  await expectPhase(page, 'paused');
  await expect.poll(() => readBoard(page)).toEqual(board);
});

test('a race against an unfinished run starts afresh, and leaves that run to be resumed', async ({
  page,
}) => {
  await startEndless(page, 3);
  await pauseGame(page);
  const board = await readBoard(page);
  await page.goto('./#/replays');
  await page.getByRole('link', { name: 'Watch replay: No edges' }).click();
  await link(page, 'Race this replay').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowUp');
  await waitForTick(page, 1);
  await page.goto(`./#/play/${ENDLESS}`);
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(3);
  await expect.poll(() => readBoard(page)).toEqual(board);
});

test('without IndexedDB a game plays and resumes, and the page says that runs are not kept', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await startEndless(page, 3);
  await page.reload();
  await expectPhase(page, 'paused');
  await page.goto('./#/replays');
  await expect(page.getByRole('alert')).toContainText('Runs are not kept');
});
