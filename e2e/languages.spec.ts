import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { sayIn, type Say } from './support/languages';
import { button, expectPhase, PHONE } from './support/play';
import { golden } from './support/replays';
import { backupOfRuns, runsIn } from './support/runs';
import { chooseWith, downloadWith } from './support/scores';
import { withSettings } from './support/settings';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

const root = (page: Page) => page.locator('html');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** The food lies to the right, so the score shows that the right arrow led there. */
async function playToSavedScore(page: Page, say: Say, name: string) {
  await page.keyboard.press('ArrowRight');
  await expectPhase(page, 'over');
  await expect(page.locator('canvas[data-score]')).toHaveAttribute('data-score', '1');
  await expect(button(page, say('Play again'))).toBeVisible();
  await page.getByRole('textbox', { name: say('Name') }).fill(name);
  await button(page, say('Save')).click();
  const row = page.getByRole('table', { name: say('Top 10') }).locator('tbody tr');
  await expect(row).toContainText(name);
  await page.reload();
  await page.evaluate(() => void (location.hash = '#/scores?board=classic-insane'));
  await expect(heading(page)).toHaveText(say('Scores'));
  await expect(row.getByRole('cell')).toContainText(['1', name, '1']);
}

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });
  const say = sayIn('es');

  test('a game is played to a saved score, and the backup is the same in English', async ({
    page,
  }) => {
    await page.goto(`./#/play/${SHORT_GAME}`);
    await expect(root(page)).toHaveAttribute('lang', 'es');
    await expectPhase(page, 'ready');
    await playToSavedScore(page, say, 'Íñigo');
    const inSpanish = await downloadWith(page, say('Download backup'));
    expect(runsIn(inSpanish)).toMatchObject([{ title: 'classic' }]);
    const scores = await downloadWith(page, say('Export'));

    await page.goto('./?lang=en#/scores?board=classic-insane');
    expect(await downloadWith(page, 'Export')).toEqual(scores);
    expect(runsIn(await downloadWith(page, 'Download backup'))).toEqual(runsIn(inSpanish));
  });

  test('the settings change the language, and old runs get its titles', async ({ page }) => {
    await page.goto('./?lang=fr#/settings');
    await expect(heading(page)).toHaveText(sayIn('fr')('Settings'));
    await button(page, 'Deutsch').click();
    const german = sayIn('de');
    await expect(heading(page)).toHaveText(german('Settings'));
    expect(new URL(page.url()).search).toBe('');

    await page.goto('./#/scores');
    await chooseWith(page, german('Restore backup'), backupOfRuns(1, { score: 12345 }));
    await button(page, german('Merge')).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.goto('./#/replays');
    const run = page.getByRole('table', { name: german('Kept runs') }).locator('tbody tr');
    await expect(run).toContainText(german('Classic'));
    await expect(run).toContainText('12.345');
    await expect(run).toContainText('01.01.2026');
  });

  test('the app opens in English, and says so, if the translations do not load', async ({
    page,
  }) => {
    // Many hosts answer with a page where they lack a file.
    await page.route('**/locale/*', (route) => route.fulfill({ body: '<!doctype html>' }));
    await page.goto(`./#/play/${SHORT_GAME}`);
    await expectPhase(page, 'ready');
    await expect(root(page)).toHaveAttribute('lang', 'en');
    await expect(page.getByRole('alert')).toContainText('so the game is in English');
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(root(page)).toHaveAttribute('lang', 'es');
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

test.describe('in Arabic', () => {
  test.use(PHONE);
  const say = sayIn('ar');
  const leftOf = async (page: Page, selector: string, index: number) =>
    (await page.locator(selector).nth(index).boundingBox())!.x;

  test('the page is mirrored, the board and the pad are not, and a score is saved', async ({
    page,
  }) => {
    await withSettings(page, { language: 'de', turnBoard: false, onScreenPad: true });
    await page.goto(`./?lang=ar#/play/${SHORT_GAME}`);
    await expect(root(page)).toHaveAttribute('dir', 'rtl');
    // The pad comes with the start, after which a new player's snake waits for a key.
    await button(page, say('Start')).tap();
    await expect(page.locator('td[data-cell="head"]')).toBeVisible();
    await expect(page.locator('app-on-screen-pad button').first()).toBeVisible();
    expect(await leftOf(page, 'app-toolbar button', 0)).toBeGreaterThan(PHONE.viewport.width / 2);
    expect(await leftOf(page, 'td[data-cell]', 0)).toBeLessThan(
      await leftOf(page, 'td[data-cell]', 1),
    );
    const padButton = (name: string) => `app-on-screen-pad [aria-label="${say(name)}"]`;
    expect(await leftOf(page, padButton('Steer left'), 0)).toBeLessThan(
      await leftOf(page, padButton('Steer right'), 0),
    );
    await playToSavedScore(page, say, 'Ann (3)');
    await expectAccessible(page);
  });

  test('typed Arabic digits are numbers, and a shared link names no language', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('./?lang=ar#/league');
    await page.getByLabel(say('Seed')).fill('٢٥٧');
    await button(page, say('Create league')).click();
    await expect(page.locator('app-league-page')).toContainText('257');

    const { code } = golden('classic-fast');
    await page.goto(`./?lang=ar#/watch?run=${code}`);
    await button(page, say('Share')).click();
    await button(page, say('Copy link')).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(`${new URL(page.url()).origin}/#/watch?run=${code}`);
  });
});
