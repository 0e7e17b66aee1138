import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { fillStorage, scoreOnePoint } from './support/local-storage';
import { button, expectPhase, link, openGame } from './support/play';
import { expectTopTen, importFile, openScores, sampleFile, saveName } from './support/scores';
import { expect, test, THOROUGH } from './support/test';

const alert = (page: Page, hasText: string) => page.getByRole('alert').filter({ hasText });
const notice = (page: Page) => alert(page, 'will not be kept');

let makeRoom: () => Promise<void>;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(async ({ page }) => {
  await openScores(page);
  makeRoom = await fillStorage(page);
});

test('a score is not called saved until there is room, and is then written unasked', async ({
  page,
}) => {
  await scoreOnePoint(page);
  await expect(alert(page, 'This score is not saved')).toBeVisible();
  await expect(page.getByText('Saved as')).toBeHidden();
  await expect(notice(page)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Dismiss').click();
  await expect(notice(page)).toBeHidden();
  await saveName(page, 'Al');
  await expect(notice(page)).toBeVisible();

  await makeRoom();
  await expect(page.getByText('Saved as Al')).toBeVisible();
  await expect(notice(page)).toBeHidden();
  await openScores(page, 'classic-insane');
  await page.reload();
  await expectTopTen(page, ['1 Al 1']);
});

test('a personal best says that it is not saved', THOROUGH, async ({ page }) => {
  await scoreOnePoint(page, 'custom?tick=50&seed=257');
  await expect(alert(page, 'This best is not saved')).toBeVisible();
  await makeRoom();
  await expect(alert(page, 'This best is not saved')).toBeHidden();
  await link(page, 'Change the mix').click();
  await expect(page).toHaveURL(/#\/custom/);
  await page.reload();
  await expect(page.getByText('Best 1', { exact: true })).toBeVisible();
});

test('a tally says that it is not saved', THOROUGH, async ({ page }) => {
  await openGame(page, 'custom?opponents=2&tick=50&seed=1');
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'over');
  await expect(alert(page, 'not saved in the tally')).toBeVisible();
});

test(
  'an import says that it is not saved, and is written as the page closes',
  THOROUGH,
  async ({ page }) => {
    await importFile(page, sampleFile('one-byte-utf8.bin'));
    await expect(alert(page, 'Added 2 scores')).toContainText('could not be saved');
    await makeRoom();
    await page.reload();
    await expectTopTen(page, ['1 Wąż 21', '2 Żmija 8']);
  },
);

test('a mix and a setting say that they are not saved', THOROUGH, async ({ page }) => {
  await page.goto('./#/custom?width=12');
  await saveName(page, 'Narrow');
  await expect(alert(page, 'Added the mix')).toContainText('could not be saved');
  await expect(page.getByRole('listitem').filter({ hasText: 'Narrow' })).toContainText('Not saved');

  await button(page, 'Dismiss').click();
  await page.goto('./#/settings');
  await expect(notice(page)).toBeHidden();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await expect(notice(page)).toBeVisible();
});
