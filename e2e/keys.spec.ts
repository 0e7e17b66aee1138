import type { Page } from '@playwright/test';
import { button, expectPhase, openGame, playArea, tickOf, waitForTick } from './support/play';
import { ENDLESS, expectHeading } from './support/snake';
import { expect, test } from './support/test';

async function startEndless(page: Page) {
  await openGame(page, ENDLESS);
  await page.keyboard.press('ArrowRight');
  await expectPhase(page, 'running');
}

test('WASD steers by position, whatever Caps Lock or the layout makes of the letter', async ({
  page,
}) => {
  await startEndless(page);
  await page.locator('body').dispatchEvent('keydown', { code: 'KeyW', key: 'Z' });
  await expectHeading(page, 'up');
});

test('game keys do not scroll the page, and are left alone with Ctrl, Alt or Meta', async ({
  page,
}) => {
  await startEndless(page);
  const taken = await page.evaluate(() =>
    [{}, { repeat: true }, { ctrlKey: true }, { altKey: true }, { metaKey: true }].map((more) => {
      const init = { code: 'ArrowDown', bubbles: true, cancelable: true, ...more };
      return !document.body.dispatchEvent(new KeyboardEvent('keydown', init));
    }),
  );
  expect(taken).toEqual([true, true, false, false, false]);
});

test('the opposite key, R, and keys pressed in a pause change nothing', async ({ page }) => {
  await startEndless(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('r');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  const tick = await tickOf(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('p');

  await expectPhase(page, 'running');
  await expect(page.getByRole('timer')).toBeVisible();
  await waitForTick(page, tick + 2);
  await expect(page.getByRole('timer')).toBeHidden();
  await expectHeading(page, 'right');
});

test('the buttons start, pause and resume, and the board gets the focus back', async ({ page }) => {
  await openGame(page, ENDLESS);
  await button(page, 'Start').click();
  await button(page, 'Pause').click();
  await button(page, 'Resume').click();
  await expectPhase(page, 'running');
  await button(page, 'Mute').click();
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('m');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
});

const INTERRUPTIONS = {
  'a hidden tab': () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
  'a window that loses the focus': () => void window.dispatchEvent(new Event('blur')),
  'a phone that is turned': () => void screen.orientation.dispatchEvent(new Event('change')),
  'a frozen page': () => {
    const end = performance.now() + 1500;
    while (performance.now() < end);
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} pauses the game`, async ({ page }) => {
    await startEndless(page);
    await page.evaluate(interrupt);
    await expectPhase(page, 'paused');
    await expect(playArea(page).getByRole('heading', { name: 'Paused' })).toBeVisible();
  });
}

test('a rebound key steers, shows in the hints and lasts, and a conflict is explained', async ({
  page,
}) => {
  await page.goto('./#/settings');
  await button(page, 'Player 1 up: W').click();
  await page.keyboard.press('m');
  await expect(page.getByRole('alert')).toHaveText('M is already used for “Mute” (Every game).');
  await button(page, 'Player 1 up: W').click();
  await page.keyboard.press('i');
  await expect(button(page, 'Player 1 up: I')).toBeVisible();

  await page.reload();
  await startEndless(page);
  await expect(page.locator('kbd', { hasText: /^I$/ })).toBeVisible();
  await page.keyboard.press('w');
  await page.keyboard.press('s');
  await expectHeading(page, 'down');
  await page.keyboard.press('a');
  await page.keyboard.press('i');
  await expectHeading(page, 'up');
});
