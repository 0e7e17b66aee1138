/** `npm run screenshots`: plays Classic in the production build, and saves the README's pictures. */
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { WAY_ON_TURNED_BOARD } from '../../src/app/game/turning';
import { runScript } from '../../e2e/support/driver';
import { serveFolder } from '../../e2e/support/server';
import { WAYS } from '../../e2e/support/snake';
import { steerToFood, type Way } from '../../e2e/support/snake-bot';
import { openGame, withPage } from '../bench/rig';
import { BROWSER_FLAGS, ensureBrowser } from '../setup/browser.cjs';

/** A seed with which the simple bot lives to this score. */
const GAME = 'classic?seed=5';
const SCORE = 22;

/** The same ways on the board, each with the key that leads there when the board is turned. */
const TURNED_WAYS = WAYS.flatMap((way) =>
  WAYS.filter(({ direction }) => WAY_ON_TURNED_BOARD[direction] === way.direction).map(
    ({ key }) => ({ ...way, key }),
  ),
);

const SCREENS: readonly { name: string; device: BrowserContextOptions; ways: Way[] }[] = [
  { name: 'desktop', device: { viewport: { width: 1280, height: 800 } }, ways: WAYS },
  {
    name: 'phone',
    device: {
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      hasTouch: true,
      isMobile: true,
    },
    ways: TURNED_WAYS,
  },
];

async function playAndPhotograph(page: Page, ways: Way[], name: string): Promise<void> {
  await runScript(page, steerToFood, { score: SCORE, ways });
  // The bot plays on, so that the snake is alive and has a meal inside it.
  runScript(page, steerToFood, { score: Infinity, ways }).catch(() => undefined);
  const path = fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url));
  await page.screenshot({ path });
  console.log(`Saved docs/pictures/${name}.png`);
}

const site = await serveFolder();
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
try {
  const rig = { browser, url: site.url };
  for (const { name, device, ways } of SCREENS) {
    const photograph = async (page: Page): Promise<void> => {
      await openGame(page, rig, GAME);
      await playAndPhotograph(page, ways, name);
    };
    await withPage(rig, photograph, device);
  }
} finally {
  await browser.close();
  await site.close();
}
