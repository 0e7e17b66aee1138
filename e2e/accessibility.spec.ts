import { withSettings } from './support/settings';
import { expectAccessible } from './support/axe';
import { followLink } from './support/navigation';
import { blurWindow, button, expectPhase, openGame, PHONE } from './support/play';
import { chooseWith, openScores, sampleFile } from './support/scores';
import { eatUntil } from './support/snake';
import { expect, test } from './support/test';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('axe finds no violation on any page in the navigation', async ({ page }) => {
  test.slow();
  await page.goto('./#/settings');
  const links = page.getByRole('navigation').getByRole('link');
  await expect(links.first()).toBeVisible();
  for (const link of await links.all()) {
    await followLink(page, link);
    if (page.url().includes('/play/')) {
      // A game that would start by itself waits while the window is out of focus.
      await expectPhase(page, 'ready');
      await blurWindow(page);
    }
    await expectAccessible(page);
  }
});

test('axe finds no violation in a dialog, a message or a wrong address', async ({ page }) => {
  await openScores(page);
  await chooseWith(page, 'Import', sampleFile('cut-off.bin'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);
  await page.goto('./#/play/classic?speed=warp');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a screen reader hears the score, the pause and the result, and no cell', async ({
    page,
  }) => {
    // The bot's keys go by the table's rows and columns.
    await withSettings(page, { turnBoard: false });
    const spoken = page.locator('.cdk-live-announcer-element');
    await openGame(page, 'classic?speed=slow&seed=1237');
    await expect(page.locator('td[data-cell]')).toHaveCount(25 * 16);
    await expect(page.getByRole('cell')).toHaveCount(0);
    await eatUntil(page, 1, { thenPress: 'Escape' });
    await expect(spoken).toHaveText('Paused. Score 1.');
    await expectAccessible(page);

    await page.keyboard.press('Escape');
    await expect(spoken).toHaveText('Game over: You hit the wall. Score 1.');
    await expect(button(page, 'Play again')).toBeFocused();
    await expectAccessible(page);
  });
});
