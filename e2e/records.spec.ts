import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { scoreOnePoint } from './support/local-storage';
import { button, expectPhase, link, openGame, pauseGame, PHONE, scoreOf } from './support/play';
import { expectTopTen, importFile, openScores, sampleFile, saveName } from './support/scores';
import { eatUntil } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

const THREE = ['1 Viper 300', '2 Mamba 256', '3 Boa 255'];

const nameField = (page: Page) => page.getByRole('textbox', { name: 'Name' });

async function openThreeScores(page: Page) {
  await openScores(page);
  await importFile(page, sampleFile('cut-off.bin'));
  await expectTopTen(page, THREE);
}

async function pauseAndReload(page: Page) {
  await pauseGame(page);
  await page.reload();
  await expectPhase(page, 'paused');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a personal best falls with its run, across a reload', async ({ page }) => {
  // Straight ahead lie three foods, then poison, then the wall.
  await openGame(page, 'custom?width=40&height=8&tick=250&food=10&poison=1&seed=4156');
  await page.keyboard.press('ArrowRight');
  await page.locator('canvas[aria-label^="Score 3"]').waitFor();
  await pauseAndReload(page);
  expect(await scoreOf(page)).toBe(3);
  await button(page, 'Resume').click();
  await expect(page.getByText('Personal best 1')).toBeVisible();
  await link(page, 'Change the mix').click();
  await expect(page).toHaveURL(/#\/custom/);
  await page.reload();
  await expect(page.getByText('Best 1', { exact: true })).toBeVisible();
});

test(
  'a paused run’s score that another tab removed stays away',
  THOROUGH,
  async ({ page, context }) => {
    await openGame(page, 'classic?speed=slow&seed=7');
    await eatUntil(page, 1);
    await pauseAndReload(page);

    const other = await context.newPage();
    await openScores(other);
    await expectTopTen(other, ['1 Player 1']);
    await button(other, 'Remove rank 1').click();
    await page.reload();
    await button(page, 'Restart').click();
    await expectPhase(page, 'ready');
    await other.reload();
    await expectTopTen(other, []);
  },
);

test('a name is saved as it is typed, and Scores opens on the board just played', async ({
  page,
}) => {
  await scoreOnePoint(page);
  await expect(button(page, 'Play again')).toBeFocused();
  await nameField(page).click();
  await page.keyboard.type('Mr sp');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'W', 'a']) await page.keyboard.press(key);
  await expect(nameField(page)).toHaveValue('Mr Wasp');

  await page.reload();
  await openScores(page);
  await expectTopTen(page, ['1 Mr Wasp 1']);
  await page.getByRole('combobox', { name: 'Board' }).click();
  await expect(page.getByRole('option', { name: /score/ })).toHaveText([/Insane\s*1 score/]);
  await expectAccessible(page);
});

test('any entry is renamed by keys, and the next score keeps the player’s name', async ({
  page,
}) => {
  await openThreeScores(page);
  await button(page, 'Rename rank 2').press('Enter');
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type('Ada');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Renamed the score of 256 from Mamba to Ada.')).toBeVisible();
  await expect(button(page, 'Rename rank 2')).toBeFocused();
  await page.reload();
  await expectTopTen(page, THREE.with(1, '2 Ada 256'));
  await scoreOnePoint(page);
  await expectTopTen(page, ['1 Player 1']);
});

test('a loss to two bots is counted in the tally', async ({ page }) => {
  for (const losses of [1, 2]) {
    await openGame(page, 'custom?opponents=2&tick=50&seed=1');
    await page.keyboard.press('ArrowUp');
    await expect(page.getByText(`Lost to several bots: ${losses}`)).toBeVisible();
    await page.reload();
  }
});

test('a mix saved under a name that exists replaces it, until Undo', async ({ page }) => {
  for (const width of ['12', '14']) {
    await page.goto(`./#/custom?width=${width}`);
    await expect(page.locator('input#width')).toHaveValue(width);
    await saveName(page, 'Narrow');
    await expect(link(page, 'Narrow')).toHaveAttribute('href', `#/custom?width=${width}`);
  }
  await page.getByRole('button', { name: 'Undo last change: Replaced the mix' }).click();
  await expect(link(page, 'Narrow')).toHaveAttribute('href', '#/custom?width=12');
});

test('a double click removes one score, and every change is undone in order', async ({ page }) => {
  await openThreeScores(page);
  await button(page, 'Remove rank 1').dblclick();
  await expectTopTen(page, ['1 Mamba 256', '2 Boa 255']);
  await button(page, 'Remove rank 1').click();
  await expectTopTen(page, ['1 Boa 255']);

  await openGame(page, 'classic');
  await openScores(page);
  await page.getByRole('button', { name: 'Undo last change: Removed the score of 256' }).click();
  await expect(page.getByText('Next to undo: Removed the score of 300')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Undo').press('Enter');
  await expectTopTen(page, THREE);
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectTopTen(page, []);
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap on a bin removes one score', async ({ page, context }) => {
    await openThreeScores(page);
    const { x, y, width, height } = (await button(page, 'Remove rank 1').boundingBox())!;
    const devTools = await context.newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    // The taps carry their own times, 0.15 s apart, however slowly they are delivered.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      for (const type of ['touchStart', 'touchEnd'] as const) {
        await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
      await expect(button(page, 'Remove rank 3')).toBeHidden();
    }
    await expectTopTen(page, ['1 Mamba 256', '2 Boa 255']);
    await button(page, 'Remove rank 2').tap();
    await expectTopTen(page, ['1 Mamba 256']);
  });
});
