import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import {
  button,
  expectPhase,
  link,
  findCells,
  openGame,
  PHONE,
  readBoard,
  waitForTick,
} from './support/play';
import { headOf } from './support/snake';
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

test('a saved mix plays under its name, in the tab too', async ({ page }) => {
  await page.goto('./#/custom?mines=1&ice=1');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Brr</b>');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: '<b>Brr</b>' })).toBeVisible();
  await link(page, 'Play').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Brr</b>');
  await expect(page).toHaveTitle('<b>Brr</b> · Snake Arcade');
  await openGame(page, 'classic');
  await expect(page).toHaveTitle('Classic · Snake Arcade');
});

test('at a finish line, a faster win is a new best and an equal one is not', async ({ page }) => {
  // The food lies straight to the right.
  const finish = async (way: 'straight' | 'detour') => {
    await expectPhase(page, 'ready');
    const [head, food] = [await headOf(page), findCells((await readBoard(page)).cells, 'food')[0]!];
    const across = Array<string>(food.x - head.x).fill('ArrowRight');
    const keys = way === 'detour' ? ['ArrowUp', ...across, 'ArrowDown'] : across;
    for (const [tick, key] of keys.entries()) {
      await page.keyboard.press(key);
      await waitForTick(page, tick + 1);
    }
    await expectPhase(page, 'over');
  };
  const result = page.locator('app-result');
  await openGame(page, 'custom?goal=1&turnbased=1&tick=100&seed=257');
  await finish('detour');
  await expect(result).toContainText('Best time 0:01.40');
  await button(page, 'Play again').click();
  await finish('straight');
  await expect(result).toContainText('Best time 0:01.20');
  await expect(result).toContainText('New best!');
  await button(page, 'Play again').click();
  await finish('straight');
  await expect(result).toContainText('Time 0:01.20');
  await expect(result).not.toContainText('New best!');
});

test('a gamepad’s Down stops at a row that is too short to lie below', async ({ page }) => {
  await page.goto('./#/custom');
  await tile(page, 'Feast').waitFor();
  await tapPad(page, PAD.down);
  await tile(page, 'Stone skin').focus();
  await tapPad(page, PAD.down);
  await expect(tile(page, 'Lives')).toBeFocused();
  await tile(page, 'Shy food').focus();
  await tapPad(page, PAD.down);
  await expect(tile(page, 'Powers')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('several problems in the address all show whole', async ({ page }) => {
    await page.goto('./#/custom?maze=foo&width=999&magnet=1&shy=1');
    await expect(page.getByRole('alert').nth(1)).toBeVisible();
    for (const problem of await page.getByRole('alert').all())
      await expect(problem).toBeInViewport({ ratio: 0.99 });
  });

  for (const query of ['width=12&height=30&opponents=3', 'opponents=3', 'opponents=1']) {
    test(`the steering lesson covers no snake at ${query}`, async ({ page }) => {
      await openGame(page, `custom?${query}`);
      const lesson = (await page.locator('app-steering-lesson .lesson').boundingBox())!;
      const covered = await page.$$eval(
        'td[data-cell="head"]',
        (heads, { x, y, width, height }) =>
          heads
            .map((head) => head.getBoundingClientRect())
            .map(
              (box) =>
                box.right > x && box.left < x + width && box.bottom > y && box.top < y + height,
            ),
        lesson,
      );
      expect(new Set(covered)).toEqual(new Set([false]));
    });
  }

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
