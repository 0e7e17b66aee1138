import type { Page } from '@playwright/test';
import { pressOnCue } from './support/cues';
import { button, expectPhase, openGame, scoreCanvas, scoreOf, tickOf } from './support/play';
import { expect, test, THOROUGH } from './support/test';

/** This seed puts the first apple level with the snake's head, to its left. */
const APPLE_ON_THE_LEFT = 'seed=11';

const winsOf = (page: Page, player: string) =>
  page
    .getByRole('table', { name: 'Scores and wins' })
    .getByRole('row', { name: player })
    .getByRole('cell')
    .last();

test('Glide is played from the first key to a saved score', async ({ page }) => {
  await openGame(page, `glide?${APPLE_ON_THE_LEFT}`);
  await page.keyboard.press('ArrowLeft');
  await expectPhase(page, 'over');

  expect(await scoreOf(page)).toBe(10);
  await expect(page.getByText('You hit the wall.', { exact: true })).toBeVisible();
  const rows = page.getByRole('table', { name: 'Top 10' }).locator('tbody tr');
  await expect(rows).toHaveText([/1\s*Player\s*10/]);

  await page.reload();
  await expect(page.locator('app-scoreline')).toContainText('Best 10');
});

test('Escape pauses Glide under green, and no other key does anything until Escape', async ({
  page,
}) => {
  await openGame(page, 'glide?speed=slow');
  await pressOnCue(page, { press: ['KeyW'] }, { tick: 2, press: ['Escape'] });
  await expectPhase(page, 'paused');
  await expect(page.locator('app-pause-overlay')).toHaveCSS(
    'background-color',
    /^rgba\(0, 128, 48/,
  );

  for (const key of ['ArrowLeft', 'KeyP', 'KeyR', 'Space', 'Escape', 'KeyW'])
    await page.keyboard.press(key);
  await expectPhase(page, 'over');
  // Straight up, the wall is 195 units from the snake's nose.
  expect(await tickOf(page)).toBe(196);
});

test('Two Player, from the menu, counts wins and ties', THOROUGH, async ({ page }) => {
  await page.goto('./#/menu');
  await page.getByRole('main').getByRole('link', { name: 'Two Player' }).click();
  await expectPhase(page, 'ready');
  await expect(scoreCanvas(page)).toHaveCount(2);

  // The side wall is nearer than the top one.
  await page.keyboard.press('KeyA');
  await expect(page.getByRole('heading', { name: 'Player 2 wins!' })).toBeVisible();
  await expect(page.getByText('Player 1 hit the wall.', { exact: true })).toBeVisible();

  await button(page, 'Play again').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();

  await button(page, 'Play again').click();
  await expectPhase(page, 'ready');
  await button(page, 'Start').click();
  await expect(page.getByRole('heading', { name: 'It’s a tie' })).toBeVisible();
  await expect(winsOf(page, 'Player 1')).toHaveText('1');
  await expect(winsOf(page, 'Player 2')).toHaveText('1');
  await expect(page.getByText('Ties: 1')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Top 10' })).toHaveCount(0);
});
