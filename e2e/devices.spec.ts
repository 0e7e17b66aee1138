import { holdPadButtons, PAD, setPads } from './support/fake-gamepad';
import { button, expectPhase, openGame, playArea } from './support/play';
import { ENDLESS } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

test('each gamepad steers its own player, and its buttons start and pause', async ({ page }) => {
  await openGame(page, 'custom?players=2&tick=60&seed=7');
  await setPads(page, {}, { axes: [0.9, 0.2] });
  await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();
  await expect(button(page, 'Play again')).toBeFocused();
  await holdPadButtons(page, PAD.a);
  await expectPhase(page, 'ready');
  await setPads(page, { down: [PAD.left] }, {});
  await expect(page.getByRole('heading', { name: 'Player 2 wins!' })).toBeVisible();

  await openGame(page, ENDLESS);
  for (const phase of ['running', 'paused', 'running'] as const) {
    await holdPadButtons(page);
    await holdPadButtons(page, PAD.start);
    await expectPhase(page, phase);
  }
});

test(
  'every game fits the screen with no scrolling, from a phone to 4K',
  THOROUGH,
  async ({ page }) => {
    await page.goto('./#/menu');
    const cards = page.getByRole('main').locator('a[href*="/play/"]');
    await expect(cards.first()).toBeVisible();
    const addresses = await cards.evaluateAll((links) =>
      links.map((link) => link.getAttribute('href')!),
    );

    // The mechanics' cards all open one stage, so the first and the last stand for the rest.
    const mixes = addresses.filter((address) => address.includes('/play/custom'));
    for (const address of addresses.filter((one) => !mixes.slice(1, -1).includes(one))) {
      await page.goto('./#/menu');
      await page.goto(`./${address.slice(address.indexOf('#'))}`);
      await expect(playArea(page)).toBeVisible();
      // 4K is slow to paint, so it is not the size at which the next game loads.
      for (const [width, height] of [
        [360, 640],
        [3840, 2160],
        [640, 360],
      ] as const) {
        await page.setViewportSize({ width, height });
        await expect(page.locator('app-arena .field'), `${address} at ${width}`).toBeInViewport({
          ratio: 1,
        });
        await expect(
          page.locator('.thumb-buttons').first(),
          `${address} at ${width}`,
        ).toBeInViewport({ ratio: 1 });
        const overflow = () =>
          page
            .getByRole('main')
            .evaluate((main) => [
              main.scrollWidth - main.clientWidth,
              main.scrollHeight - main.clientHeight,
            ]);
        await expect.poll(overflow, `${address} at ${width}`).toEqual([0, 0]);
      }
    }
  },
);

test('the scheme and the board theme are kept, and full screen can be entered', async ({
  page,
}) => {
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('radio', { name: 'High contrast' }).check();
  await page.reload();
  await openGame(page, 'classic');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark only');
  await expect(page.locator('app-arena .field')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  // A dashed white rim shows against any page, because the ground goes on behind it.
  await expect(page.locator('app-arena .field')).toHaveCSS(
    'box-shadow',
    /^rgb\(0, 0, 0\) 0px 0px 0px 8px/,
  );
  await button(page, 'Full screen').click();
  await expect(button(page, 'Full screen')).toHaveAttribute('aria-pressed', 'true');
});
