/** `npm run screenshots:preview`: draws the picture that chat apps show for a link. */
import { chromium } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { serveFolder } from '../../e2e/support/server';
import { BROWSER_FLAGS, ensureBrowser } from '../setup/browser.cjs';

const SIZE = { width: 1200, height: 630 };
const GAMES = ['breaker', 'glide', 'classic', 'stacker', 'escape'];

function cardOf(game: string, index: number): string {
  const offset = index - (GAMES.length - 1) / 2;
  const pose = `z-index: ${9 - Math.abs(offset)}; rotate: ${offset * 6}deg; translate: 0 ${offset ** 2 * 12}px; scale: ${offset ? 1 : 1.3}`;
  return `<img src="pictures/${game}.svg" style="${pose}; width: 240px; margin: -8px; border: 7px solid white; border-radius: 24px; box-shadow: 0 8px 18px #0005">`;
}

/** It lies over Classic's page, whose scenery and font it uses. */
const POSTER = `
  <div style="position: fixed; inset: 0; z-index: 9999; display: grid; place-content: center; background: var(--world-backdrop); color: #17330c; font: 600 42px var(--font-display); text-align: center">
    <div style="font-size: 140px; line-height: 1">Snake Arcade</div>
    <div>Watch the run. Then beat it.</div>
    <div style="display: flex; align-items: center; margin: 76px 0 60px">${GAMES.map(cardOf).join('')}</div>
  </div>`;

const site = await serveFolder();
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
try {
  const page = await browser.newPage({ viewport: SIZE, colorScheme: 'light' });
  await page.goto(`${site.url}#/play/classic`);
  await page.locator('[data-phase="ready"]').waitFor();
  await page.evaluate(async (poster) => {
    document.body.insertAdjacentHTML('beforeend', poster);
    await Promise.all([
      document.fonts.ready,
      ...Array.from(document.images, (image) => image.decode()),
    ]);
  }, POSTER);
  await page.screenshot({
    path: fileURLToPath(new URL('../../src/public/preview.png', import.meta.url)),
  });
  console.log('Saved src/public/preview.png');
} finally {
  await browser.close();
  await site.close();
}
