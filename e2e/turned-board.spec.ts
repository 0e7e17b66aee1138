import type { Page } from '@playwright/test';
import { moved, type Direction } from '../src/engine/geometry';
import { runScript, type Driver } from './support/driver';
import { touchAt } from './support/finger';
import { button, expectPhase, link, openGame, readBoard, TALL_PHONE } from './support/play';
import { withSettings } from './support/settings';
import { ENDLESS, SHORT_GAME } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

test.use(TALL_PHONE);

/** Goes by where the head's cell is on the screen, not by its row and column. */
async function seesHeadGo(driver: Driver, way: { x: number; y: number }) {
  const place = () => document.querySelector('td[data-cell="head"]')!.getBoundingClientRect();
  for (let ticks = 0; ticks < 30; ticks++) {
    const before = place();
    await driver.nextTick();
    const [dx, dy] = [place().x - before.x, place().y - before.y];
    if (Math.round(dx / before.width) === way.x && Math.round(dy / before.width) === way.y)
      return true;
  }
  return false;
}

async function expectSeenGoing(page: Page, direction: Direction) {
  const way = moved({ x: 0, y: 0 }, direction);
  expect(await runScript(page, seesHeadGo, way), `the head is seen to go ${direction}`).toBe(true);
}

const cellsInOrder = (page: Page) =>
  page.locator('td[data-cell]').evaluateAll((cells) => cells.map(({ dataset }) => dataset['cell']));

async function isUpright(page: Page, selector: string) {
  const { width, height } = (await page.locator(selector).boundingBox())!;
  return height > width;
}

test('swipes, the pad and keys steer as the player sees it', async ({ page }) => {
  await withSettings(page, { onScreenPad: true });
  await openGame(page, ENDLESS);
  const { cells } = await readBoard(page);
  expect([cells[0]!.length, cells.length]).toEqual([25, 16]);
  expect(await isUpright(page, 'table[mat-table]')).toBe(true);

  const finger = await touchAt(page, 200, 400);
  await finger.move(0, -80);
  await expectSeenGoing(page, 'up');
  await finger.move(80, 0);
  await expectSeenGoing(page, 'right');
  await finger.lift();
  for (const way of ['down', 'left'] as const) {
    await button(page, `Steer ${way}`).tap();
    await expectSeenGoing(page, way);
  }
  await page.keyboard.press('ArrowUp');
  await expectSeenGoing(page, 'up');
  await page.keyboard.press('KeyD');
  await expectSeenGoing(page, 'right');
});

test(
  'a replay is seen as it was played, and is the same run on a board that is not turned',
  THOROUGH,
  async ({ page }) => {
    await openGame(page, SHORT_GAME);
    await page.keyboard.press('ArrowUp');
    await expectPhase(page, 'over');
    const { cells } = await readBoard(page);
    const headTop = async () => (await page.locator('td[data-cell="head"]').boundingBox())!.y;
    const isAtTheTop = async () =>
      Math.abs((await headTop()) - (await page.locator('table[mat-table]').boundingBox())!.y) < 1;
    expect(cells[8]![24]).toBe('head');

    await link(page, 'Watch replay').tap();
    await expect(page.getByText('Final score')).toBeVisible();
    await expect.poll(isAtTheTop).toBe(true);
    expect(await cellsInOrder(page)).toEqual(cells.flat());

    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => isUpright(page, 'table[mat-table]')).toBe(false);
    expect(await cellsInOrder(page)).toEqual(cells.flat());
  },
);

test('Glide turns too, and a setting turns it off', THOROUGH, async ({ page }) => {
  await openGame(page, 'glide?players=2&speed=fast&seed=7');
  expect(await isUpright(page, 'app-arena .field')).toBe(true);
  // Player 1 starts nearer the bottom, so going down reaches a wall before player 2 does.
  await page.keyboard.press('KeyS');
  await expect(page.getByText('Player 1 hit the wall.', { exact: true })).toBeVisible();

  await page.goto('./#/settings');
  await page.getByRole('switch', { name: /Turn a wide board/ }).tap();
  await openGame(page, ENDLESS);
  expect(await isUpright(page, 'table[mat-table]')).toBe(false);
  await page.keyboard.press('ArrowUp');
  await expectSeenGoing(page, 'up');
});
