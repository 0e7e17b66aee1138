import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expectPhase, openGame } from './support/play';
import { viewer } from './support/replays';
import { chooseWith, dropFile, openScores, sampleFile, type NamedFile } from './support/scores';
import { ENDLESS } from './support/snake';
import { expect, test } from './support/test';

/** A fixture under a name that says nothing about it. */
function attachment(path: string): NamedFile {
  const buffer = readFileSync(new URL(`../src/fixtures/${path}`, import.meta.url));
  return { name: 'attachment.dat', buffer };
}

const BACKUP = attachment('stored/backup-v1.json');
const ZEROS = { name: 'zeros', buffer: Buffer.alloc(110) };

const WAYS_IN = {
  Import: { address: 'scores', refusal: 'is not a score file.' },
  'Restore backup': { address: 'scores', refusal: 'is not a Snake Arcade backup.' },
  'Open file': { address: 'replays', refusal: 'is not a Snake Arcade replay.' },
  'a drop': { address: 'menu', refusal: 'is not a score file, a replay, a level or a backup.' },
};

async function startGame(page: Page) {
  await openGame(page, ENDLESS);
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'running');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [way, { address, refusal }] of Object.entries(WAYS_IN)) {
  test(`by ${way}, every kind of file goes to its place`, async ({ page }) => {
    const give = (file: NamedFile) =>
      way === 'a drop' ? dropFile(page, file) : chooseWith(page, way, file);
    await page.goto(`./#/${address}`);

    await give(ZEROS);
    await expect(page.getByRole('alert')).toContainText(refusal);
    await give({ ...BACKUP, buffer: BACKUP.buffer.subarray(0, 300) });
    await expect(page.getByText('is a backup that is cut off')).toBeVisible();

    await give(attachment('score-files/top-ten.bin'));
    await expect(page.getByRole('dialog')).toContainText('holds 10 records');
    await button(page, 'Cancel').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    await give(attachment('replays/classic-v1.snakereplay'));
    await expect(viewer(page)).toContainText('Final score');

    await page.goto(`./#/${address}`);
    await give(BACKUP);
    await button(page, 'Merge').click();
    await expect(page.getByText('The backup was merged')).toBeVisible();
  });
}

test('a drop pauses the game before its code has loaded, and says if that fails', async ({
  page,
  problems,
}) => {
  await startGame(page);
  let failLoad!: () => void;
  const failure = new Promise<void>((resolve) => (failLoad = resolve));
  await page.route('**/chunk-*.js', (route) => failure.then(() => route.abort()));
  await dropFile(page, sampleFile('top-ten.bin'));
  await expectPhase(page, 'paused');

  failLoad();
  await expect(page.getByRole('alert')).toContainText('The file was not opened');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'running');
  await page.close();
  // Other lazy parts of the page may have been refused too.
  problems.splice(0, Infinity, ...problems.filter((text) => !/ERR_FAILED|NG0750/.test(text)));
});

test('a drop that is refused pauses the game too, however quick the answer', async ({ page }) => {
  await startGame(page);
  await dropFile(page, ZEROS);
  await expectPhase(page, 'paused');
  await expect(page.getByRole('alert')).toContainText('is not a score file');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'running');

  // The code is loaded by now, and two files are refused unread.
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const name of ['a', 'b']) dataTransfer.items.add(new File([name], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expectPhase(page, 'paused');
});

test('an empty board exports nothing, and says why', async ({ page }) => {
  const downloads: string[] = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await openScores(page);
  await button(page, 'Export').click();
  await expect(page.getByRole('alert')).toContainText('nothing to export');
  expect(downloads).toEqual([]);
});
