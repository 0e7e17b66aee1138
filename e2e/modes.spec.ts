import type { Page } from '@playwright/test';
import { pressOnCue, startPressingOnCue } from './support/cues';
import {
  button,
  expectPhase,
  findCells,
  openGame,
  playArea,
  readBoard,
  scoreCanvas,
  scoreOf,
} from './support/play';
import { expectTopTen } from './support/scores';
import { eatUntil, headOf, playAndCrash, startEating } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

const numberField = (page: Page, name: string) => page.getByRole('textbox', { name });

test('Retro starts by itself on 25 px tiles, and its score ends in the centre', async ({
  page,
}) => {
  // This seed's first food lies straight below the start.
  await openGame(page, 'retro?seed=199');
  const board = (await page.locator('table[mat-table]').boundingBox())!;
  expect([board.width, board.height]).toEqual([625, 625]);
  await expect(page.locator('td[data-cell="head"]')).toHaveCSS(
    'background-color',
    'rgb(255, 255, 255)',
  );
  await expect(page.locator('td[data-cell="food"]')).toHaveCSS(
    'background-color',
    'rgb(255, 0, 0)',
  );
  expect((await scoreCanvas(page).boundingBox())!.y).toBeLessThan(board.y + 25);

  await expectPhase(page, 'running');
  await expectPhase(page, 'over');
  expect(await headOf(page)).toEqual({ x: 24, y: 12 });
  // The board shakes at a crash, so this waits for it to stand still.
  const middleOf = ({ y, height }: typeof board) => y + height / 2;
  await expect
    .poll(async () => middleOf((await scoreCanvas(page).boundingBox())!))
    .toBeCloseTo(middleOf(board), 0);

  // The key has to come before the game starts by itself.
  const steering = await startPressingOnCue(page, { phase: 'ready', press: ['ArrowDown'] });
  await button(page, 'Play again').click();
  await steering.finished();
  await expectTopTen(page, ['1 Player 1']);
});

test('Coins has its bonus, its own keys and a closing scoreboard', THOROUGH, async ({ page }) => {
  await openGame(page, 'coins?speed=3&seed=1482');
  await eatUntil(page, 3, { facing: 'right', thenPress: 'Enter' });
  await expectPhase(page, 'paused');
  const { cells } = await readBoard(page);
  expect([findCells(cells, 'food').length, findCells(cells, 'bonus').length]).toEqual([1, 1]);

  const eating = await startEating(page, 6, { facing: 'up' });
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'running');
  await eating.finished();
  await expectPhase(page, 'over');
  expect(await scoreOf(page)).toBe(6);
  await expect(page.getByText('High score 6')).toBeVisible();
  await expect(button(page, 'Exit')).toBeVisible();
  await button(page, 'Restart').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('x');
  await expect(page).toHaveURL(/#\/menu$/);
});

test(
  'Siege stops the snake at a brick, and is lost by being boxed in',
  THOROUGH,
  async ({ page }) => {
    await openGame(page, 'siege?seed=7');
    const status = playArea(page).getByRole('status').first();
    await expect(page.getByRole('term')).toContainText(['Length', 'Target', 'Level', 'Time']);
    await pressOnCue(
      page,
      { press: ['ArrowUp'] },
      { headAt: { x: 10, y: 1 }, press: ['ArrowLeft'] },
      { headAt: { x: 2, y: 1 }, press: ['ArrowDown', 'ArrowLeft'] },
    );
    await expect(status).toHaveText('Blocked: turn');
    await expectPhase(page, 'running');

    await page.keyboard.press('ArrowUp');
    await expectPhase(page, 'over');
    await expect(status).toHaveText('You Lose');
    await expect(page.getByRole('heading', { name: 'You Lose' })).toBeVisible();
  },
);

test('a custom mix is made in the mixer, saved, played, and keeps a personal best', async ({
  page,
}) => {
  await page.goto('./#/custom?height=7');
  await expect(page.getByRole('alert')).toHaveText(
    '“height” must be a whole number from 8 to 64, not “7”.',
  );
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeHidden();
  await numberField(page, 'Height').fill('12');
  await numberField(page, 'Width').fill('14');
  await numberField(page, 'Step').fill('180');
  await page.getByRole('switch', { name: 'Speed up' }).click();
  await expect(page).toHaveURL(/#\/custom\?width=14&height=12&tick=180&accelerate=1$/);
  await expect(page.locator('td[data-cell]')).toHaveCount(14 * 12);

  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Snug</b>');
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Reset' }).click();
  await expect(numberField(page, 'Width')).toHaveValue('25');
  await page.reload();
  await page.getByRole('link', { name: '<b>Snug</b>' }).click();
  await expect(page.getByRole('listitem').getByRole('img', { name: 'Speed up' })).toHaveCount(2);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\/custom\?width=14&height=12&tick=180&accelerate=1$/);
  await expectPhase(page, 'ready');

  await openGame(page, 'custom?width=14&height=12&tick=180&accelerate=1&seed=282');
  const score = await playAndCrash(page, 1);
  await expect(page.getByText(`Personal best ${score}`)).toBeVisible();
  await page.getByRole('link', { name: 'Change the mix' }).click();
  await expect(page.getByText(`Best ${score}`, { exact: true })).toBeVisible();
});

test('a mix that cannot work says why beside the field', async ({ page }) => {
  await page.goto('./#/custom?opponents=3');
  await page.getByText('More', { exact: true }).click();
  await numberField(page, 'Players').fill('2');
  await expect(numberField(page, 'Bots')).toHaveAccessibleDescription(/must be 2 at most/);
});

test('two players on one keyboard keep a tally, and stay off the top ten', async ({ page }) => {
  await openGame(page, 'custom?players=2&tick=60&seed=7');
  await page.keyboard.press('a');
  await expect(page.getByRole('heading', { name: 'Player 2 wins!' })).toBeVisible();
  await button(page, 'Play again').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('heading', { name: 'It’s a tie' })).toBeVisible();

  const tally = page.getByRole('table', { name: 'Scores and wins' });
  await expect(tally.locator('tbody td:last-child')).toHaveText(['0', '1']);
  await expect(page.getByText('Ties: 1')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Top 10' })).toHaveCount(0);
});
