import { asPractisedPlayer } from './support/settings';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import {
  blurWindow,
  button,
  expectPhase,
  findCells,
  link,
  openGame,
  PHONE,
  playArea,
} from './support/play';
import { readBoard, scoreOf, tickOf, waitForTick } from './support/play';
import { expectTopTen, openScores, readStorage } from './support/scores';
import { expect, test } from './support/test';

const heads = async (page: Page) => findCells((await readBoard(page)).cells, 'head');

async function watch(page: Page, address: string) {
  await page.goto(`./#/play/${address}${address.includes('?') ? '&' : '?'}autopilot=1`);
  await expectPhase(page, 'running');
}

test('the autopilot fills Classic flat out, saves no score, and hands the game back', async ({
  page,
}) => {
  const workers: string[] = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await openGame(page, 'classic?speed=fast&seed=7');
  await expect.poll(() => workers.length).toBe(2);
  const before = await readStorage(page);
  await link(page, 'Watch the autopilot').click();
  await button(page, 'Flat out').click();

  await expect(page.getByRole('heading', { name: 'The autopilot wins!' })).toBeVisible({
    timeout: 60_000,
  });
  expect(await scoreOf(page)).toBe(25 * 16 - 1);
  expect(findCells((await readBoard(page)).cells, 'empty')).toEqual([]);
  await expect(page.getByRole('table', { name: 'Top 10' })).toHaveCount(0);

  await link(page, 'Play yourself').click();
  await expectPhase(page, 'ready');
  await expect(page).toHaveURL(/#\/play\/classic\?speed=fast&seed=7$/);
  expect(await readStorage(page)).toEqual(before);
  // A person's game does not load the computer players.
  // The second worker paints the snake.
  const engines = workers.filter((url) => url !== workers[1]);
  expect(engines.map((url) => url === engines[0])).toEqual([true, false, true]);

  // The autopilot would ignore this key, and would never hit a wall.
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'over');
  expect(await heads(page)).toEqual([{ x: 12, y: 0 }]);
  await openScores(page, 'classic-fast');
  await expectTopTen(page, []);
});

test('it keeps its speed for the next game, and sets no personal best', async ({ page }) => {
  const mix = 'custom?width=9&height=9&tick=500';
  await watch(page, `${mix}&seed=1`);
  const before = await readStorage(page);
  await button(page, 'Flat out').click();
  await expectPhase(page, 'over');
  const firstResult = await button(page, 'Watch again').elementHandle();
  await button(page, 'Watch again').click();
  await firstResult!.waitForElementState('hidden');
  await expect(button(page, 'Flat out')).toHaveAttribute('aria-pressed', 'true');
  await expectPhase(page, 'over');
  expect(await scoreOf(page)).toBe(80);
  expect(await readStorage(page)).toEqual(before);

  await page.goto(`./#/${mix}`);
  await expect(page.getByLabel('Width', { exact: true })).toHaveValue('9');
  await expect(page.getByText(/^Best \d/)).toHaveCount(0);
});

test('it plays on without the focus, and pauses when asked', async ({ page }) => {
  await watch(page, 'coins?speed=1&seed=2');
  await blurWindow(page);
  await expect.poll(() => tickOf(page)).toBeGreaterThan((await tickOf(page)) + 3);
  await expect(playArea(page)).toHaveAttribute('data-phase', 'running');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'paused');
});

test('it draws its planned path on request, ending on the food', async ({ page }) => {
  await watch(page, 'retro?seed=3');
  await waitForTick(page, 1);
  const path = page.locator('app-planned-path path');
  await expect(path).toHaveCount(0);
  await button(page, 'Show path').click();
  await expect(button(page, 'Show path')).toHaveAttribute('aria-pressed', 'true');

  // Read in one go, since the game runs on.
  await page.waitForFunction(() => {
    const line = document.querySelector<SVGPathElement>('app-planned-path path');
    if (!line?.getTotalLength()) return false;
    const { x, y } = line.getPointAtLength(line.getTotalLength());
    const end = new DOMPoint(x, y).matrixTransform(line.getScreenCTM()!);
    const food = document.querySelector('td[data-cell="food"]')!.getBoundingClientRect();
    return Math.hypot(end.x - food.x - food.width / 2, end.y - food.y - food.height / 2) < 2;
  });
  await button(page, 'Show path').click();
  await expect(path).toHaveCount(0);
});

test('where it cannot play, the control and the address say why', async ({ page }) => {
  const why = 'The autopilot cannot play with “Maze” or “Poison”.';
  await openGame(page, 'custom?maze=box&poison=1');
  await expect(button(page, 'Watch the autopilot')).toBeDisabled();
  await expect(button(page, 'Watch the autopilot')).toHaveAccessibleDescription(why);

  for (const [address, message] of [
    ['siege?autopilot=1', 'Siege has no autopilot.'],
    ['classic?autopilot=yes', '“autopilot” must be 0 or 1, not “yes”.'],
    ['custom?maze=box&poison=1&autopilot=1', why],
  ] as const) {
    await page.goto(`./#/play/${address}`);
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  await link(page, 'Leave out “autopilot”').click();
  await expectPhase(page, 'ready');
});

test('a computer opponent steers its own snake and outlives an idle player', async ({ page }) => {
  await asPractisedPlayer(page);
  await openGame(page, 'custom?opponents=1&strength=hard&tick=50&seed=1');
  await expect.poll(() => heads(page)).toHaveLength(2);
  const starts = await heads(page);
  await button(page, 'Start').click();
  await expect(page.getByRole('heading', { name: 'Bot wins!' })).toBeVisible();
  // A snake that nobody steers stays in the row or the column that it started in.
  const turned = (await heads(page)).filter(({ x, y }) =>
    starts.every((at) => at.x !== x && at.y !== y),
  );
  expect(turned).toHaveLength(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('its controls are in view and accessible', async ({ page }) => {
    await watch(page, 'classic?speed=slow&seed=1');
    for (const control of [
      ...['1×', '3×', '10×', 'Flat out', 'Show path'].map((name) => button(page, name)),
      link(page, 'Play yourself'),
      button(page, 'Pause'),
    ]) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await button(page, 'Pause').tap();
    await expectPhase(page, 'paused');
    await expectAccessible(page);
  });
});
