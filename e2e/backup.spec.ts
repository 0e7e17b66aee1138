import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { blockStorage, fillStorage, scoreOnePoint } from './support/local-storage';
import { button, link } from './support/play';
import { chooseWith, downloadWith, expectTopTen, importFile } from './support/scores';
import { openScores, readStorage, sampleFile, type NamedFile } from './support/scores';
import { expect, test, THOROUGH } from './support/test';

const SAMPLE: NamedFile = {
  name: 'backup-v1.json',
  buffer: readFileSync(new URL('../src/fixtures/stored/backup-v1.json', import.meta.url)),
};
const SAMPLE_ROWS = ['1 Żmija 300', '2 🐍go 20', '3 Player 20'];

const alert = (page: Page, hasText: string) => page.getByRole('alert').filter({ hasText });

function backupOf(sections: object): NamedFile {
  const backup = { format: 'snake-arcade-backup', version: 1, sections };
  return { name: 'backup.json', buffer: Buffer.from(JSON.stringify(backup)) };
}

async function restore(page: Page, file: NamedFile) {
  await chooseWith(page, 'Restore backup', file);
  await button(page, 'Merge').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a backup is previewed, and Cancel changes nothing', async ({ page }) => {
  await openScores(page, 'classic-fast');
  await chooseWith(page, 'Restore backup', SAMPLE);
  const dialog = page.getByRole('dialog', { name: 'Restore backup' });
  await expect(dialog).toContainText(/was made on 2[45] Dec 2026/);
  await expect(dialog.getByRole('row', { name: 'Scores 4' })).toBeVisible();
  await expect(dialog.getByRole('row', { name: 'Saved mixes 1' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(dialog).toBeHidden();
  expect(await readStorage(page)).toEqual({});
});

test('Undo takes back a restore, and keeps a score that was made since', async ({ page }) => {
  await openScores(page, 'classic-fast');
  await restore(page, SAMPLE);
  await expectTopTen(page, SAMPLE_ROWS);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark only');

  await scoreOnePoint(page);
  await openScores(page, 'classic-fast');
  await page.getByRole('button', { name: 'Undo last change: Merged the backup' }).click();
  await expect(page.getByText('Undone: Merged the backup “backup-v1.json”.')).toBeVisible();
  await page.reload();
  await expectTopTen(page, []);
  await expect(page.locator('html')).not.toHaveCSS('color-scheme', 'dark only');
  await openScores(page, 'classic-insane');
  await expectTopTen(page, ['1 Żmija 1']);
});

test('restored keys are checked against every game’s own', async ({ page }) => {
  await openScores(page);
  await restore(page, backupOf({ settings: { keys: { 'steer.1.left': ['KeyJ'] } } }));
  const keys = { 'steer.1.up': ['KeyJ'], 'steer.1.down': ['KeyW'], mute: ['KeyU'] };
  await restore(page, backupOf({ settings: { keys } }));
  await expect
    .poll(async () => JSON.parse((await readStorage(page))['snake-arcade.v1.settings']!).keys)
    .toEqual({ 'steer.1.left': ['KeyJ'], mute: ['KeyU'] });
});

test('a restore into full storage names what it could not save', THOROUGH, async ({ page }) => {
  await openScores(page, 'classic-fast');
  await fillStorage(page);
  await restore(page, SAMPLE);
  await expect(alert(page, 'The restore is incomplete')).toContainText('Scores, Your name');
  await expect(page.getByText('The backup was merged')).toBeHidden();
});

test(
  'a backup made with storage blocked says so, then and in its preview',
  THOROUGH,
  async ({ page, freshContext, site }) => {
    await blockStorage(page);
    await openScores(page);
    await importFile(page, sampleFile('top-ten.bin'));
    const backup = await downloadWith(page, 'Download backup');
    await expect(alert(page, 'This backup is incomplete')).toContainText('Scores');
    await expect(page.getByText('no recent backup')).toBeVisible();

    const other = await (await freshContext()).newPage();
    await other.goto(`${site}#/scores`);
    await chooseWith(other, 'Restore backup', backup);
    await expect(alert(other, 'This backup is incomplete')).toContainText('Scores');
    await expect(other.getByRole('row', { name: 'Scores 10' })).toBeVisible();
  },
);

test(
  'a player with much to lose is reminded until there is a backup',
  THOROUGH,
  async ({ page }) => {
    const reminder = page.getByText('no recent backup');
    await openScores(page);
    await expect(page.getByText('after seven days without a visit')).toContainText('starts empty');
    await expect(reminder).toBeHidden();
    await importFile(page, sampleFile('top-ten.bin'));
    await scoreOnePoint(page);
    await expect(reminder).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Make a backup').click();
    await expect(page.getByText('You have much to lose')).toBeVisible();
    await downloadWith(page, 'Download backup');
    await expect(reminder).toBeHidden();
    await page.reload();
    await expect(page.getByText('Your last complete backup')).toBeVisible();
    await expect(reminder).toBeHidden();
  },
);

test('persistent storage is asked for only from the backup card', async ({ page }) => {
  const answers = [false, true];
  await page.exposeFunction('answerPersist', () => answers.shift());
  await page.addInitScript('navigator.storage.persist = () => answerPersist()');
  await scoreOnePoint(page);
  await openScores(page);
  await expect(button(page, 'Ask to keep my data')).toBeVisible();
  expect(answers).toHaveLength(2);
  for (const answer of ['did not agree', 'has agreed']) {
    await button(page, 'Ask to keep my data').click();
    await expect(page.getByRole('status').filter({ hasText: answer })).toBeVisible();
  }
});
