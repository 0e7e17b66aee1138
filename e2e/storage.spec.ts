import type { Page } from '@playwright/test';
import { blockStorage, fillStorage, scoreOnePoint } from './support/local-storage';
import { button } from './support/play';
import {
  chooseWith,
  downloadWith,
  expectTopTen,
  importFile,
  openScores,
  readStorage,
  sampleFile,
  saveName,
  topTen,
} from './support/scores';
import { expect, test } from './support/test';

const BOARD = 'classic-insane';
const BOARD_KEY = `snake-arcade.v1.scores.${BOARD}`;

const notKept = (page: Page) => page.getByRole('alert').filter({ hasText: 'will not be kept' });

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('two tabs show each other’s score and name, without the APIs that plain HTTP lacks', async ({
  context,
  page,
}) => {
  await context.addInitScript(() => {
    for (const name of ['locks', 'storage']) Reflect.deleteProperty(Navigator.prototype, name);
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
  });
  const other = await context.newPage();
  await scoreOnePoint(page);
  await scoreOnePoint(other);
  await saveName(other, 'Bo');
  for (const tab of [page, other]) await expectTopTen(tab, ['1 Player 1', '2 Bo 1']);
});

test('two tabs that save at the same moment both keep their scores', async ({ context, page }) => {
  const other = await context.newPage();
  await openScores(page);
  await openScores(other);
  await chooseWith(page, 'Import', sampleFile('one-byte-utf8.bin'));
  await chooseWith(other, 'Import', sampleFile('one-byte-fits-both.bin'));
  const merges = [page, other].map((tab) => button(tab, 'Merge'));
  for (const merge of merges) await expect(merge).toBeVisible();

  // While a tab spins it hears nothing from the other, so each writes over a list it has not seen.
  const moment = Date.now() + 500;
  const clickAt = (merge: HTMLElement, time: number) => {
    while (Date.now() < time);
    merge.click();
  };
  await Promise.all(merges.map((merge) => merge.evaluate(clickAt, moment)));

  const both = ['1 Rattlesnake 31', '2 Wąż 21', '3 Python 17', '4 Żmija 8'];
  for (const tab of [page, other]) await expectTopTen(tab, both);
  await page.reload();
  await expectTopTen(page, both);
});

test('with storage blocked the game plays, the list works and Export works', async ({ page }) => {
  await blockStorage(page);
  await scoreOnePoint(page);
  await saveName(page, 'Al');
  await expectTopTen(page, ['1 Al 1']);
  expect((await downloadWith(page, 'Export')).buffer.toString('hex')).toBe('020041006c00000001');
  await expect(notKept(page)).toHaveCount(1);

  await button(page, 'Dismiss').click();
  await openScores(page, BOARD);
  await expectTopTen(page, ['1 Al 1']);
  await expect(notKept(page)).toBeHidden();
});

test('with storage full a new score is listed, and the old ones stay stored', async ({ page }) => {
  await openScores(page, BOARD);
  await importFile(page, sampleFile('one-byte-utf8.bin'));
  await fillStorage(page);
  await scoreOnePoint(page);
  await expectTopTen(page, ['1 Wąż 21', '2 Żmija 8', '3 Player 1']);
  await expect(notKept(page)).toHaveCount(1);

  await openScores(page, BOARD);
  await page.reload();
  await expectTopTen(page, ['1 Wąż 21', '2 Żmija 8']);
});

test('a corrupt stored value is set aside, recovered and offered, and newer data is left alone', async ({
  page,
}) => {
  const corrupt = `{"records":"${sampleFile('cut-off.bin').buffer.toString('base64')}`;
  const newer = { [BOARD_KEY.replace('.v1.', '.v2.')]: 'from the future' };
  await openScores(page, BOARD);
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    [BOARD_KEY]: corrupt,
    ...newer,
  });
  await page.reload();

  await expectTopTen(page, ['1 Viper 300', '2 Mamba 256', '3 Boa 255']);
  await expect(page.getByRole('alert')).toContainText('could not be read');
  expect((await downloadWith(page, 'Download it')).buffer.toString()).toContain(corrupt);

  await page.reload();
  expect((await downloadWith(page, 'Download a copy')).buffer.toString()).toContain(corrupt);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await readStorage(page)).toMatchObject(newer);
});

test('a name full of markup stays text everywhere', async ({ page }) => {
  const markup = '<img src=x>{{1}}&lt;';
  await scoreOnePoint(page);
  await saveName(page, markup);
  await expect(page.getByText(`Saved as ${markup}`)).toBeVisible();
  await expectTopTen(page, [`1 ${markup} 1`]);

  await openScores(page, BOARD);
  await page.reload();
  await expectTopTen(page, [`1 ${markup} 1`]);
  await topTen(page).getByRole('button', { name: 'Remove rank 1' }).click();
  await expect(page.getByText(`Removed the score of 1 by ${markup}.`)).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});
