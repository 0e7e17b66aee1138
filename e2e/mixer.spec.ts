import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { button, expectPhase, link, openGame, PHONE } from './support/play';
import { expect, test } from './support/test';

const tile = (page: Page, name: string) => page.getByRole('switch', { name, exact: true });
const board = (page: Page) =>
  page.$$eval('td', (cells) => cells.map((cell) => cell.dataset['cell']).join());

async function tapPad(page: Page, ...buttons: number[]) {
  for (const one of buttons) {
    await holdPadButtons(page, one);
    await holdPadButtons(page);
  }
}

test('the preview plays by itself, and tiles are worked by the keyboard', async ({ page }) => {
  await page.goto('./#/custom?width=12&height=9');
  await expect(page.locator('td[data-cell="body"]').first()).toBeAttached();
  await expect(page.locator('app-tile-wall [tabindex="0"]')).toHaveCount(1);

  await tile(page, 'Feast').press('Space');
  await expect(page.locator('td[data-cell="food"]')).toHaveCount(5);
  await expect(button(page, '5')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/food=2$/);
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('[role="switch"]:focus')).toBeVisible();
});

test('a pair that cannot mix says why, in place and in the address', async ({ page }) => {
  await page.goto('./#/custom?magnet=1&opponents=1&turnbased=1');
  const reason = await page.getByRole('alert').innerText();
  await button(page, 'Fix it').click();
  await page.locator('[role="switch"]:has(img[src$="turnbased.svg"])').click();
  await expect(page.locator('app-tile-wall').getByRole('alert')).toHaveText(reason);
  await expect(page).toHaveURL(/\?opponents=1&magnet=1$/);
  await button(page, 'Swap').click();
  await expect(page).toHaveURL(/\?magnet=1&turnbased=1$/);

  await page.goto('./#/play/custom?opponents=1&turnbased=1');
  await expect(page.getByRole('alert')).toHaveText(reason);
});

test('a surprise is copied as a link, and a named mix keeps its name', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/custom');
  await button(page, 'Surprise me').click();
  await expect(page).toHaveURL(/&/);
  await button(page, 'Copy link').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(page.url().replace('#/', '#/play/'));

  await link(page, 'Picnic').click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Picnic');
});

test('a gamepad goes from a game to the mixer, changes the mix, and plays it', async ({ page }) => {
  await openGame(page, 'custom?poison=1');
  await holdPadButtons(page);
  await expect(page.locator('app-pad-navigation')).toBeAttached();
  await tapPad(page, PAD.b);
  await expect(page).toHaveURL(/#\/custom\?poison=1$/);

  await tile(page, 'Feast').focus();
  await tapPad(page, PAD.right, PAD.a);
  await expect(tile(page, 'Stars')).toBeChecked();
  await tapPad(page, PAD.start);
  await expect(page).toHaveURL(/#\/play\/custom\?bonus=timed&poison=1$/);
  await expectPhase(page, 'ready');
});

test('a mechanic is played by itself from the menu, which shows its best', async ({ page }) => {
  await page.goto('./#/menu');
  await link(page, 'Feast').click();
  await expect(page).toHaveURL(/#\/play\/custom\?food=5$/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Feast');

  // This seed has a food straight above the start.
  await openGame(page, 'custom?food=5&seed=4');
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'over');
  await page.goto('./#/menu');
  await expect(link(page, 'Feast Best 1')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('under reduced motion the preview rests, and it stays above the wall', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('./#/custom?maze=box');
    await expect(page.locator('td[data-cell="head"]')).toBeAttached();
    const atFirst = await board(page);
    await expectAccessible(page);
    expect(await board(page)).toBe(atFirst);
    await tile(page, 'Speed up').tap();
    await expect(page.locator('app-mix-preview')).toBeInViewport({ ratio: 1 });
  });

  test('the briefing of a dozen mechanics stays low, and a tap tells a rule', async ({ page }) => {
    const flags = ['accelerate', 'portals', 'poison', 'flip', 'arrows'].map((name) => `${name}=1`);
    const others = 'edges=wrap&food=3&growth=2&maze=box&bonus=timed&bricks=food&crash=stop';
    await openGame(page, `custom?${flags.join('&')}&${others}`);
    await page.getByRole('button', { name: /^Flip/ }).tap();
    await expect(page.getByText('Each food swaps your head and tail.')).toBeVisible();
    expect((await page.locator('.panel').boundingBox())!.height).toBeLessThan(230);
    await expectPhase(page, 'ready');
  });
});
