import type { Page } from '@playwright/test';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { button, expectPhase, findCells, openGame, PHONE, readBoard } from './support/play';
import { scoreOf, tickOf, waitForTick } from './support/play';
import { expect, test } from './support/test';
import { expectScoreSaved } from './support/top-ten';

/** Its first level is won by: down, right, up and right, wait, down and left, up and right. */
const GAME = 'escape?seed=8';
const WINNING_KEYS = ['ArrowDown', 'd', 'PageUp', 's', 'Numpad1', 'e'];
const WINNING_CELLS = [
  [6, 6],
  [7, 6],
  [8, 5],
  [8, 5],
  [7, 6],
  [8, 5],
] as const;

const robots = (page: Page) => page.locator('td[data-cell="robot"]');
const cell = (page: Page, x: number, y: number) => page.locator('td[data-cell]').nth(y * 12 + x);
const hero = async (page: Page) => findCells((await readBoard(page)).cells, 'hero');
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);

test('Escape is played with keys, through a level to a saved score', async ({ page }) => {
  await openGame(page, GAME);
  await expect(robots(page)).toHaveCount(10);

  for (const key of WINNING_KEYS) await page.keyboard.press(key);
  await expect(button(page, 'Next level')).toBeFocused();
  expect(await scoreOf(page)).toBe(100);
  await page.keyboard.press('Enter');
  await expect(robots(page)).toHaveCount(12);
  await expect(figure(page, 'Level')).toHaveText('2');

  await page.keyboard.press('*');
  await expect(figure(page, 'Safe jumps')).toHaveText('2');
  for (let turn = 0; turn < 12; turn++) await page.keyboard.press('5');
  await expect(page.getByText('A robot caught you.', { exact: true })).toBeVisible();
  await expectScoreSaved(page, 'escape');
});

test('a refused step is explained, and neither it nor a key in a pause costs a turn', async ({
  page,
}) => {
  await openGame(page, GAME);
  await page.keyboard.press('ArrowDown');
  await waitForTick(page, 1);
  await page.keyboard.press('p');
  await expectPhase(page, 'paused');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('p');
  await expectPhase(page, 'running');
  expect(await tickOf(page)).toBe(1);

  await page.keyboard.press('d');
  await page.keyboard.press('a');
  await expect(page.getByText('A robot is in the way')).toBeVisible();
  expect(await tickOf(page)).toBe(2);
});

test('a gamepad aims a step, and takes it at A', async ({ page }) => {
  await openGame(page, GAME);
  await button(page, 'Start').click();
  await expectPhase(page, 'running');
  await holdPadButtons(page, PAD.down);
  await holdPadButtons(page, PAD.down, PAD.right);
  await holdPadButtons(page, PAD.down, PAD.right, PAD.a);
  await waitForTick(page, 1);
  expect(await hero(page)).toEqual([{ x: 7, y: 6 }]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Escape is played by taps next to the hero, and by its buttons', async ({ page }) => {
    await openGame(page, GAME);
    await cell(page, 0, 0).tap();
    for (const [turn, [x, y]] of WINNING_CELLS.entries()) {
      await cell(page, x, y).tap();
      await waitForTick(page, turn + 1);
      expect(await hero(page)).toEqual([{ x, y }]);
    }
    await button(page, 'Next level').tap();
    await button(page, 'Jump').tap();
    await expect(figure(page, 'Safe jumps')).toHaveText('2');
  });
});
