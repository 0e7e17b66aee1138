import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expectPhase, link, openGame, PHONE, playArea } from './support/play';
import { withSettings } from './support/settings';
import { SHORT_GAME } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

const figure = (page: Page, label: string) =>
  page.locator('.overall div', { hasText: label }).locator('dd');

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a first game counts once, though the player goes back to it', async ({ page }) => {
  await openGame(page, SHORT_GAME);
  await page.keyboard.press('ArrowRight');
  await expectPhase(page, 'over');
  await link(page, 'All games').click();
  await link(page, 'Achievements').click();
  await expect(figure(page, 'Games played')).toHaveText('1');

  await page.goBack();
  await page.goBack();
  await expectPhase(page, 'over');
  await page.goto('./#/achievements');
  await page.reload();
  await expect(figure(page, 'Games played')).toHaveText('1');
  await expect(figure(page, 'Foods eaten')).toHaveText('1');
  await expect(page.getByRole('listitem').filter({ hasText: 'Peckish' })).toContainText('1 of 10');
  await expect(page.getByText('Counted since')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'a third achievement is announced clear of the board, and unlocks a skin',
    THOROUGH,
    async ({ page }) => {
      const games = {
        retro: { counts: { foods: 999 }, peaks: { score: 30 } },
        classic: { counts: {}, peaks: { score: 10 } },
      };
      const stored = {
        lifetime: { devices: { other: { since: 1, games } }, runs: {} },
        achievements: { peckish: 1, 'old-school': 1 },
      };
      await page.addInitScript((values) => {
        for (const [name, value] of Object.entries(values))
          localStorage[`snake-arcade.v1.${name}`] ??= JSON.stringify(value);
      }, stored);
      await withSettings(page, { turnBoard: false });
      await page.goto('./#/settings');
      const zebra = page.getByRole('radio', { name: 'Zebra' });
      await expect(zebra).toBeDisabled();
      await expect(zebra).toHaveAccessibleName(/Locked: Earn 3 achievements/);

      await openGame(page, SHORT_GAME);
      await page.keyboard.press('ArrowRight');
      const notice = page.locator('app-notice-bar[aria-live=polite]');
      await expect(notice).toContainText('Achievement: Bottomless');
      const [above, below] = [await notice.boundingBox(), await playArea(page).boundingBox()];
      expect(above!.y + above!.height).toBeLessThanOrEqual(below!.y);
      await expect(notice).toContainText('New skin: Zebra');
      await expectAccessible(page);

      await page.goto('./#/settings');
      await zebra.check();
      await page.reload();
      await expect(zebra).toBeChecked();
    },
  );
});
