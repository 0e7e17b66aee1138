/** `npm run screenshots:adventure`: photographs the start of every level, and saves them as one sheet. */
import '@angular/localize/init';
import { LEVELS_PER_WORLD, PLACES } from '@app/catalogue/adventure/worlds';
import { chromium, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { beginWith, wonLevels } from '../../e2e/support/adventure';
import { serveFolder } from '../../e2e/support/server';
import { phaseIs, withPage } from '../bench/rig';
import { BROWSER_FLAGS, ensureBrowser } from '../setup/browser.cjs';

const FILE = 'docs/pictures/adventure.png';
const FRAME = { width: 176, height: 128 };
const DEVICE = { viewport: { width: 800, height: 480 }, reducedMotion: 'reduce' } as const;
/** The art of a level's mechanics and the snake's layer load after the board. */
const DRAWN_MS = 1500;

/** A plain ground and plain corners keep the file small. */
const PLAIN = 'app-arena .field { --ground-tile: none; border-radius: 0 !important; }';

async function photograph(page: Page, url: string, id: string): Promise<string> {
  await page.goto(`${url}#/adventure/${id}`);
  const heading = page.getByRole('heading', { name: `${id} ` });
  const title = (await heading.textContent()) ?? '';
  await phaseIs(page, 'ready');
  await page.waitForTimeout(DRAWN_MS);
  const picture = await page.locator('app-arena .field').screenshot({ style: PLAIN });
  const caption = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<figure><img src="data:image/png;base64,${picture.toString('base64')}">${caption}</figure>`;
}

function sheetOf(figures: readonly string[]): string {
  return `<style>
    main { display: inline-grid; grid-template-columns: repeat(${LEVELS_PER_WORLD}, ${FRAME.width}px);
      gap: 10px 8px; padding: 8px; font: 13px sans-serif; text-align: center; }
    figure { margin: 0; }
    img { display: block; width: 100%; height: ${FRAME.height}px; margin-bottom: 2px; object-fit: contain; }
  </style><main>${figures.join('')}</main>`;
}

const site = await serveFolder();
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
try {
  const saveSheet = async (page: Page): Promise<void> => {
    const ids = PLACES.map(({ id }) => id);
    await beginWith(page, wonLevels(ids));
    // A player who has steered is shown no lesson over the board.
    await page.addInitScript(`localStorage['snake-arcade.v1.settings'] = '{"hasSteered":true}'`);
    const figures: string[] = [];
    for (const id of ids) figures.push(await photograph(page, site.url, id));
    const sheet = await browser.newPage();
    await sheet.setContent(sheetOf(figures));
    const path = fileURLToPath(new URL(`../../${FILE}`, import.meta.url));
    await sheet.locator('main').screenshot({ path });
  };
  await withPage({ browser, url: site.url }, saveSheet, DEVICE);
  console.log(`Saved ${FILE}`);
} finally {
  await browser.close();
  await site.close();
}
