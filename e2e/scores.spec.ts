import { expectAccessible } from './support/axe';
import { button, openGame } from './support/play';
import {
  chooseWith,
  downloadWith,
  dropFile,
  expectTopTen,
  importFile,
  openScores,
  readStorage,
  sampleFile,
  topTen,
} from './support/scores';
import { expect, test } from './support/test';

const POLISH = ['1 Wąż 21', '2 Żmija 8'];

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('another program’s file is exported in the app’s own format, and replacing can be undone', async ({
  page,
}) => {
  await openScores(page);
  await importFile(page, sampleFile('one-byte-windows-1250.bin'));
  await expectTopTen(page, POLISH);

  await importFile(page, sampleFile('little-endian.bin'), 'Replace');
  expect(await downloadWith(page, 'Export')).toEqual({
    name: 'snake-classic-normal.bin',
    buffer: sampleFile('top-ten.bin').buffer,
  });

  await button(page, 'Undo').click();
  await page.reload();
  await expectTopTen(page, POLISH);
});

test('a file dropped on a game goes to the board in its name', async ({ page }) => {
  await openGame(page, 'classic');
  await dropFile(page, { ...sampleFile('one-byte-utf8.bin'), name: 'snake-classic-fast (1).dat' });
  await expect(page.getByRole('dialog')).toContainText('Classic · Fast');
  await button(page, 'Merge').click();
  await openScores(page, 'classic-fast');
  await expectTopTen(page, POLISH);
});

test('foreign, oversized and damaged files are reported and leave storage alone', async ({
  page,
}) => {
  await openScores(page);
  await importFile(page, sampleFile('one-byte-utf8.bin'));
  const stored = await readStorage(page);
  const problems = {
    'is not a score file': sampleFile('not-scores.bin'),
    'limit of 1 MiB': { name: 'huge', buffer: Buffer.alloc(2 ** 20 + 1) },
    'damaged from byte 41': sampleFile('cut-off.bin'),
  };
  for (const [message, file] of Object.entries(problems)) {
    await chooseWith(page, 'Import', file);
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
  }
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expectTopTen(page, POLISH);
  expect(await readStorage(page)).toEqual(stored);
});

test('a 1 MiB file of records is previewed by its best ten', async ({ page }) => {
  const buffer = Buffer.alloc(2 ** 20, Uint8Array.of(3, 65, 115, 112, 0, 0, 0, 1));
  buffer.writeInt32BE(777, buffer.length - 4);
  await openScores(page);
  await chooseWith(page, 'Import', { name: 'many', buffer });
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('131,062 records fall outside the top ten');
  await expect(dialog.locator('tbody tr')).toHaveCount(10);
  await expect(dialog.locator('tbody tr').first()).toContainText('777');
});

test('long and right-to-left names leave the table in shape on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openScores(page);
  await importFile(page, sampleFile('extremes.bin'));
  await importFile(page, sampleFile('scripts.bin'));
  await expect(topTen(page).locator('tbody tr')).toHaveCount(10);
  const boxes = await topTen(page)
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows
        .map((row) => row.getBoundingClientRect())
        .map(({ right, height }) => ({ right, height })),
    );
  expect(new Set(boxes.map(({ height }) => height)).size).toBe(1);
  expect(boxes[0]!.right).toBeLessThan(360);
  await expectAccessible(page);
});

test('a backup that went through an editor is merged into another browser', async ({
  page,
  freshContext,
  site,
}) => {
  await openScores(page, 'classic-slow');
  await importFile(page, sampleFile('one-byte-utf8.bin'));
  await expect(page.getByText('a browser may clear its data')).toBeVisible();
  const { name, buffer } = await downloadWith(page, 'Download backup');
  const edited = JSON.stringify(JSON.parse(buffer.toString()), null, 2).replaceAll('\n', '\r\n');

  const other = await (await freshContext()).newPage();
  await other.goto(`${site}#/scores?board=classic-slow`);
  await importFile(other, sampleFile('one-byte-fits-both.bin'));
  await chooseWith(other, 'Restore backup', { name, buffer: Buffer.from(`\ufeff${edited}`) });
  await button(other, 'Merge').click();
  await expectTopTen(other, ['1 Rattlesnake 31', '2 Wąż 21', '3 Python 17', '4 Żmija 8']);
});
