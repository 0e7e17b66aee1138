/** The top ten, its file and its storage, through the page's stable hooks. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button } from './play';
import { expect } from './test';

export interface NamedFile {
  name: string;
  buffer: Buffer;
}

export const topTen = (page: Page) => page.getByRole('table', { name: 'Top 10' });

export function sampleFile(name: string): NamedFile {
  const path = new URL(`../../src/fixtures/score-files/${name}`, import.meta.url);
  return { name, buffer: readFileSync(path) };
}

export async function openScores(page: Page, board?: string) {
  await page.goto(`./#/scores${board ? `?board=${board}` : ''}`);
  await expect(topTen(page)).toBeVisible();
}

/** Waits until the top ten has these rows, each written as "rank name points". */
export async function expectTopTen(page: Page, rows: string[]) {
  await expect(topTen(page)).toBeVisible();
  const read = () =>
    topTen(page)
      .locator('tbody tr')
      .evaluateAll((all: HTMLTableRowElement[]) =>
        all.map(({ cells }) => [0, 1, 2].map((at) => cells[at]!.textContent.trim()).join(' ')),
      );
  await expect.poll(read).toEqual(rows);
}

export async function saveName(page: Page, name: string) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').click();
}

/** Presses a button that opens the file chooser, and picks a file. */
export async function chooseWith(page: Page, buttonName: string, file: NamedFile) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, buttonName).click();
  await (await chooser).setFiles({ ...file, mimeType: 'application/octet-stream' });
}

export async function importFile(page: Page, file: NamedFile, how: 'Merge' | 'Replace' = 'Merge') {
  await chooseWith(page, 'Import', file);
  await button(page, how).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Presses a button that saves a file, and returns the file. */
export async function downloadWith(page: Page, buttonName: string): Promise<NamedFile> {
  const started = page.waitForEvent('download');
  await button(page, buttonName).click();
  const download = await started;
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function dropFile(page: Page, { name, buffer }: NamedFile) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...buffer] },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

/** What localStorage keeps. A run's save is left out: it is there only until the database has it. */
export async function readStorage(page: Page) {
  const items = await page.evaluate(() => Object.entries<string>(localStorage));
  return Object.fromEntries(items.filter(([key]) => !key.includes('.run-save.')));
}
