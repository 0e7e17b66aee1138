import { encodeReplay, decodeReplay } from '../src/engine/replay/codec/codec';
import { MAX_TICKS, type Replay } from '../src/engine/replay/replay';
import { expectAccessible } from './support/axe';
import { button, expectPhase, link, openGame, scoreCanvas, scoreOf, tickOf } from './support/play';
import { expectShownTick, golden, keptRuns, openReplay, viewer } from './support/replays';
import { chooseWith, downloadWith, expectTopTen, openScores } from './support/scores';
import { readStorage } from './support/scores';
import { copyRunLink } from './support/sharing';
import { playAndCrash } from './support/snake';
import { expect, test } from './support/test';

const CLASSIC = golden('classic-normal');

async function altered(code: string, change: Partial<Replay>) {
  return encodeReplay({ ...(await decodeReplay(code)).replay!, ...change });
}

test('a run is watched from its result and its top ten, and by link in another browser', async ({
  page,
  context,
  freshContext,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, 'classic?speed=slow&seed=7');
  const score = await playAndCrash(page, 1);
  const ticks = await tickOf(page);
  const copied = await copyRunLink(page);

  await link(page, 'Watch replay').click();
  await expect(page.getByRole('heading', { name: 'Classic · Slow' })).toBeVisible();
  await openScores(page, 'classic-slow');
  await link(page, 'Watch replay of rank 1').click();
  await expect(viewer(page)).toContainText(`Final score ${score}`);
  await page.goto('./#/replays');
  await expect(page.getByRole('img', { name: `1 run, best ${score}` })).toBeVisible();
  await expectAccessible(page);

  const friend = await (await freshContext()).newPage();
  await friend.goto(copied);
  await button(friend, 'Speed 1×').click();
  await friend.getByRole('menuitemradio', { name: '16×' }).click();
  await expectShownTick(friend, ticks);
  await expect.poll(() => scoreOf(friend)).toBe(score);
  await friend.goto(copied.replace(/#.*/, '#/scores?board=classic-slow'));
  await expectTopTen(friend, []);
});

test('the viewer steps, scrubs and jumps, by button and by key', async ({ page }) => {
  await openReplay(page, CLASSIC.code);
  // Two of its 24 foods come so close together that they share a mark.
  await expect(page.locator('.marks .points')).toHaveCount(23);
  await expect(page.locator('.marks .mishap')).toHaveCount(1);
  await expectAccessible(page);

  await button(page, 'Step forward').click();
  await page.keyboard.press('ArrowRight');
  await expectShownTick(page, 2);
  await button(page, 'Step back').click();
  await expectShownTick(page, 1);
  await page.keyboard.press('PageDown');
  await expectShownTick(page, 41);

  await page.getByRole('slider', { name: 'Position' }).fill('200');
  await expectShownTick(page, 200);
  await page.keyboard.press('ArrowLeft');
  await expectShownTick(page, 199);

  await button(page, 'Last 5 seconds').click();
  for (let faster = 0; faster < 3; faster++) await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Speed 8×')).toBeVisible();
  await expectShownTick(page, CLASSIC.ticks);
  await expect(button(page, 'Play')).toBeVisible();
});

test('the viewer obeys the mute key, and takes Space back after a click', async ({ page }) => {
  await openReplay(page, CLASSIC.code);
  await button(page, 'Mute').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('m');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
});

test('every kind of stage shows a replay to its final score', async ({ page }) => {
  const names = ['retro', 'siege', 'custom-rivals', 'glide-two', 'breaker', 'stacker', 'escape'];
  for (const { code, scores, ticks } of names.map(golden)) {
    await page.goto('./#/menu');
    await openReplay(page, code);
    await page.keyboard.press('End');
    await expectShownTick(page, ticks);
    await expect(scoreCanvas(page)).toHaveCount(scores.length);
    await expect.poll(() => scoreOf(page)).toBe(scores[0]);
  }
});

test('a race has the run’s seed and a ghost that keeps step, and is scored as ordinary play', async ({
  page,
}) => {
  const { code, scores } = golden('classic-slow');
  await openReplay(page, code);
  const firstFood = (cells: HTMLElement[]) =>
    cells.findIndex((td) => td.dataset['cell'] === 'food');
  await expect(page.locator('td[data-cell="food"]')).toHaveCount(1);
  const food = await page.locator('td[data-cell]').evaluateAll(firstFood);

  await link(page, 'Race this replay').click();
  await expectPhase(page, 'ready');
  await expect.poll(() => page.locator('td[data-cell]').evaluateAll(firstFood)).toBe(food);
  await expect(page.locator('app-ghost svg')).toBeVisible();

  // The ghost starts on the very same cell, and goes for the same food.
  const score = await playAndCrash(page, 1);
  const tick = String(await tickOf(page));
  await expect(page.locator('app-ghost')).toHaveAttribute('data-ghost-tick', tick);
  await expect(page.locator('app-ghost-score')).toHaveText(/Ghost [1-9]/);
  await expect(page.getByText(`The ghost wins, ${scores[0]} to ${score}.`)).toBeVisible();
  await expectTopTen(page, [`1 Player ${score}`]);
  await expectAccessible(page);

  await button(page, 'Play again').click();
  await expect(page.locator('app-ghost')).toHaveAttribute('data-ghost-tick', '0');
});

test('a damaged link names the cause, and changes nothing', async ({ page }) => {
  const { code, ticks } = CLASSIC;
  const causes = {
    'is cut off': code.slice(0, -20),
    'characters were changed': `${code.slice(0, 50)}zz${code.slice(52)}`,
    'in format 2': `2${code.slice(1)}`,
    'version 99 of the rules': await altered(code, { rules: { game: 'snake', version: 99 } }),
    'no game called “golf”': await altered(code, { address: { mode: 'golf', query: {} } }),
    'goes on after the game is over': await altered(code, { ticks: ticks + 1 }),
    'settings are not those of Classic': await altered(code, {
      address: { mode: 'classic', query: { speed: 'insane' } },
    }),
    'is empty': '',
  };
  await page.goto('./#/replays');
  const stored = await readStorage(page);
  for (const [cause, damaged] of Object.entries(causes)) {
    await page.goto(`./#/watch?run=${damaged}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await readStorage(page)).toEqual(stored);
  await link(page, 'Your replays').click();
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test('a long check shows its progress and can be cancelled', async ({ page }) => {
  // A ball that is never launched keeps Breaker going for the longest run there can be.
  const log = { distinctInputs: [], ticks: [], inputIndexes: [] };
  const code = await altered(golden('breaker').code, { ticks: MAX_TICKS, log });
  await page.goto(`./#/watch?run=${code}`);
  await page.waitForFunction(() => {
    const isUnderWay = Number(document.querySelector('[role="progressbar"]')?.ariaValueNow) > 0;
    if (isUnderWay) document.querySelector<HTMLElement>('main button')!.click();
    return isUnderWay;
  });
  await expect(page.getByRole('heading', { name: 'Check cancelled' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('without the clipboard a link is shown, and a run too long for one goes as a file', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', {}));
  await openReplay(page, CLASSIC.code);
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(page.url());
  await button(page, 'Close').click();

  // A mouse that never rests, over a ball that is never launched.
  const ticks = Array.from({ length: 12_000 }, (_, tick) => tick);
  const distinctInputs = Array.from({ length: 400 }, (_, x) => ({ type: 'aim', x }));
  const inputIndexes = ticks.map((tick) => (tick ** 3 % 99_991) % distinctInputs.length);
  const log = { distinctInputs, ticks, inputIndexes };
  await page.goto('./#/menu');
  await openReplay(page, await altered(golden('breaker').code, { ticks: ticks.length, log }));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  const file = await downloadWith(page, 'Save replay file');
  expect(file.name).toBe('snake-breaker-0.snakereplay');
  await button(page, 'Close').click();

  await page.goto('./#/replays');
  await chooseWith(page, 'Open file', { ...file, buffer: file.buffer.subarray(0, 999) });
  await expect(page.getByRole('alert')).toContainText('is cut off');
  await chooseWith(page, 'Open file', file);
  await expect(viewer(page)).toContainText('/ 2:00');
});

test('a pinned run is listed, goes into the backup, and comes back from it after being deleted', async ({
  page,
}) => {
  await openReplay(page, CLASSIC.code);
  await button(page, 'Pin').click();
  await expect(button(page, 'Pin')).toHaveAttribute('aria-pressed', 'true');
  await openScores(page);
  const backup = await downloadWith(page, 'Download backup');

  await page.goto('./#/replays');
  await page.getByRole('button', { name: 'More for Classic · Normal' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByText('No runs yet')).toBeVisible();
  await expect(page.locator('app-replays-page')).toBeFocused();

  await openScores(page);
  await chooseWith(page, 'Restore backup', backup);
  await button(page, 'Merge').click();
  await expect(page.getByText('The backup was merged')).toBeVisible();
  await page.goto('./#/replays');
  await page.reload();
  await expect(keptRuns(page)).toHaveText([/Classic · Normal\s*Shared.*24\s*0:52/]);
});
