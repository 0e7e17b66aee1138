import { asPractisedPlayer } from './support/settings';
import type { Locator, Page } from '@playwright/test';
import { EVERY_GAME } from './support/games';
import { contrastOf, countChanged, luminancesOf } from './support/pixels';
import { blurWindow, button, openGame, scoreCanvas } from './support/play';
import { golden, openReplay } from './support/replays';
import { expect, test, THOROUGH } from './support/test';

const READABLE = 4.5;
const SCHEMES = ['light', 'dark'] as const;

const field = (page: Page) => page.locator('app-arena .field');

async function expectReadable(target: Locator) {
  await expect.poll(() => contrastOf(target), String(target)).toBeGreaterThan(READABLE);
}

async function chooseScheme(page: Page, name: string) {
  await page.goto('./#/settings');
  await page.getByRole('radio', { name, exact: true }).check();
}

/** The pictures look as they do without forced colours, and the texts can be read. */
async function expectUnderForcedColours(page: Page, pictures: Locator[], texts: Locator[] = []) {
  await page.emulateMedia({ forcedColors: 'none' });
  const usual = new Map<Locator, number[]>();
  for (const picture of pictures) usual.set(picture, await luminancesOf(picture));
  for (const colorScheme of SCHEMES) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    for (const [picture, before] of usual) {
      const changed = async () => countChanged(before, await luminancesOf(picture));
      await expect.poll(changed, `${page.url()}: ${picture} in ${colorScheme}`).toBeLessThan(10);
    }
    for (const text of texts) await expectReadable(text);
  }
}

test.use({ viewport: { width: 720, height: 480 } });

test.describe('under forced colours', () => {
  test('every game keeps its board, and its score can be read', THOROUGH, async ({ page }) => {
    await asPractisedPlayer(page);
    // The setting must give way, or a score painted for it would vanish on the forced ground.
    await chooseScheme(page, 'Light');
    for (const address of EVERY_GAME) {
      await openGame(page, address);
      // A game that would start by itself waits while the window is out of focus.
      await blurWindow(page);
      const previews = await page.getByRole('group', { name: 'Next pieces' }).all();
      await expectUnderForcedColours(page, [field(page), ...previews], [scoreCanvas(page).last()]);
    }
  });

  test('the pad, the chosen speed and the players’ colours show', async ({ page }) => {
    await page.goto('./#/settings');
    await page.getByRole('switch', { name: 'On-screen pad' }).click();
    await openGame(page, 'glide?players=2');
    const pad = button(page, 'Player 2 left').locator('app-icon');
    await expectUnderForcedColours(page, [], [pad, button(page, 'Start')]);
    const swatch = page.locator('app-scoreline .swatch').last();
    await expect(swatch).toHaveCSS('background-color', 'rgb(255, 171, 69)');
    await openGame(page, 'classic?speed=fast');
    await expect(button(page, 'Fast')).toHaveCSS('outline-width', '3px');
    await expect(button(page, 'Slow')).toHaveCSS('outline-width', '1px');
  });

  test('the mixer’s preview and the replay viewer show', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('./#/custom?maze=rooms');
    await expect(page.locator('app-snake-board.layered')).toBeAttached();
    await expectUnderForcedColours(page, [page.locator('app-mix-preview app-snake-board')]);
    await openReplay(page, golden('custom-maze').code);
    const controls = [button(page, 'Play').locator('app-icon'), page.locator('.marks + *')];
    await expectUnderForcedColours(page, [field(page)], [scoreCanvas(page), ...controls]);
  });
});

test(
  'a browser’s automatic dark mode changes nothing, and Dark Reader is told to keep off',
  THOROUGH,
  async ({ page }) => {
    const devTools = await page.context().newCDPSession(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    for (const scheme of ['Dark', 'Light']) {
      await chooseScheme(page, scheme);
      await openGame(page, 'coins?seed=7');
      await page.evaluate(() => document.fonts.ready);
      const usual = await luminancesOf(page.getByRole('main'));
      await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      await expectReadable(scoreCanvas(page));
      await expectReadable(button(page, 'Start').locator('.mdc-button__label'));
      expect(countChanged(usual, await luminancesOf(page.getByRole('main')))).toBeLessThan(10);
      await devTools.send('Emulation.setAutoDarkModeOverride', {});
    }
    await expect(page.locator('head meta[name="darkreader-lock"]')).toBeAttached();

    // On a light system, Chrome darkens a page whatever the page says.
    await page.emulateMedia({ colorScheme: 'light' });
    await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await expectReadable(scoreCanvas(page));
    await expectReadable(button(page, 'Start').locator('.mdc-button__label'));
  },
);

test('the page follows the system’s scheme, unless the setting names one', async ({ page }) => {
  const grounds = { light: 'rgb(243, 252, 242)', dark: 'rgb(13, 21, 16)' };
  for (const [name, chosen] of [['Dark', 'dark'], ['Light', 'light'], ['As the system']] as const) {
    await chooseScheme(page, name);
    for (const colorScheme of SCHEMES) {
      await page.emulateMedia({ colorScheme });
      const ground = grounds[chosen ?? colorScheme];
      await expect(page.locator('body')).toHaveCSS('background-color', ground);
    }
  }

  // Nor does a dark system get a flash of white before the app starts.
  await page.route('**/main-*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', grounds.dark);
});
