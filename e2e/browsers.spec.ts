import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectPhase, link, openGame } from './support/play';
import { golden } from './support/replays';
import { expectTopTen, saveName } from './support/scores';
import { BUILD_FOLDER } from './support/server';
import { copyRunLink } from './support/sharing';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

const TOO_OLD = {
  'Safari 16.3': 'delete self.DecompressionStream',
  'Firefox 114': 'delete Array.prototype.toSorted',
  'Chrome 110': 'CSS.supports = () => false',
};

for (const [browser, script] of Object.entries(TOO_OLD)) {
  test(`a browser that lacks what ${browser} lacks gets a plain message`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('./');
    await expect(page.locator('body')).toHaveText(/^This browser is too old.*Safari 16\.4.*111\.$/);
  });
}

test('the check of the browser is in the offline copy', () => {
  const { hashTable } = JSON.parse(readFileSync(join(BUILD_FOLDER, 'ngsw.json'), 'utf8'));
  expect(Object.keys(hashTable)).toContainEqual(expect.stringContaining('browser-check.js'));
});

test('a score can be named without Intl.Segmenter', async ({ page }) => {
  await page.addInitScript('delete Intl.Segmenter');
  await openGame(page, SHORT_GAME);
  await page.keyboard.press('ArrowRight');
  await saveName(page, 'Zoë 🐍');
  await expectTopTen(page, ['1 Zoë 🐍 1']);
});

test('the score is painted again in a late font, with no loadingdone event', async ({ page }) => {
  await page.addInitScript(() => {
    document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation());
  });
  let sendFont!: () => void;
  const wait = new Promise<void>((resolve) => (sendFont = resolve));
  await page.route('**/*.woff2', (route) => wait.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await expectPhase(page, 'ready');
  const canvas = page.locator('canvas[aria-label^="Score"]');
  const picture = () => canvas.evaluate((each: HTMLCanvasElement) => each.toDataURL());
  await expect(canvas).toHaveAttribute('width');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const inFallback = await picture();
  sendFont();
  await expect.poll(picture).not.toBe(inFallback);
});

test('on a host with no directory index, addresses and links keep the file’s name', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('index.html');
  await expect(page).toHaveURL(`${site}index.html#/play/classic`);
  await expect(link(page, 'Settings')).toHaveJSProperty('href', `${site}index.html#/settings`);
  await page.goto(`index.html#/watch?run=${golden('classic-slow').code}`);
  expect(await copyRunLink(page)).toContain(`${site}index.html#/watch?run=`);
});
