import type { Driver } from '../support/driver';
import { ENDLESS, SHORT_GAME, WAYS } from '../support/snake';
import { steerToFood } from '../support/snake-bot';
import { expect, test } from './test';

/** Presses Export, and takes the file from the link in place of the browser's download dialog. */
function exportScores() {
  return new Promise<{ name: string; bytes: number[] }>((resolve) => {
    const blobs: Blob[] = [];
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (blob: Blob) => (blobs.push(blob), createObjectURL(blob));
    HTMLAnchorElement.prototype.click = async function () {
      resolve({ name: this.download, bytes: [...new Uint8Array(await blobs[0]!.arrayBuffer())] });
    };
    const buttons = [...document.querySelectorAll('button')];
    buttons.find(({ textContent }) => textContent.trim() === 'Export')!.click();
  });
}

async function readGame(driver: Driver) {
  return { tick: driver.tick(), cells: ['head', 'body', 'food'].map(driver.find) };
}

test('Classic is played to a score, which is named, kept and exported', async ({ tab }) => {
  await tab.open(`play/${SHORT_GAME}`);
  await tab.expectPhase('ready');
  await tab.browser.type('d');
  await tab.expectPhase('over');

  await tab.click('//form//input');
  await tab.run(async () => document.querySelector<HTMLInputElement>('form input')!.select());
  await tab.browser.type('al');
  await tab.clickButton('Save');
  await expect.poll(() => tab.topTen()).toEqual(['1 al 1']);

  await tab.open('scores?board=classic-insane');
  await expect.poll(() => tab.topTen()).toEqual(['1 al 1']);
  expect(await tab.run(exportScores)).toEqual({
    name: 'snake-classic-insane.bin',
    bytes: [2, 0, 0x61, 0, 0x6c, 0, 0, 0, 1],
  });
});

test('a paused game is where it was after a reload, and goes on', async ({ tab }) => {
  await tab.open(`play/${ENDLESS}`);
  await tab.expectPhase('ready');
  await tab.run(steerToFood, { score: 1, ways: WAYS, thenPress: 'KeyP' });
  await tab.expectPhase('paused');
  const paused = await tab.run(readGame);

  await tab.browser.reload();
  await tab.expectPhase('paused');
  await expect.poll(() => tab.run(readGame)).toEqual(paused);
  await tab.browser.type('p');
  await expect.poll(async () => (await tab.run(readGame)).tick).toBeGreaterThan(paused.tick);
});

test('a worker paints the layer over the board', async ({ tab }) => {
  await tab.open('play/classic');
  const isLayered = async () => !!document.querySelector('app-snake-board.layered');
  await expect.poll(() => tab.run(isLayered)).toBe(true);
});
