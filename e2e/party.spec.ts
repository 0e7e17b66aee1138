import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { PAD, setPads } from './support/fake-gamepad';
import { touchAt } from './support/finger';
import { button, expectPhase, link, openGame, tickOf, waitForTick } from './support/play';
import { expect, test } from './support/test';

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

/**
 * Snakes that nobody steers take half a minute to cross it, and one that turns to the near wall hits
 * it in a few steps. So no test has to hurry.
 */
const CORRIDOR = { width: '64', height: '8', tick: '500' };

const seat = (page: Page, corner: string) => page.getByRole('region', { name: `${corner} seat` });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** Presses a button, or none, on each pad, and lets go. */
async function pressPads(page: Page, ...buttons: (number | null)[]) {
  await setPads(page, ...buttons.map((one) => ({ down: one === null ? [] : [one] })));
  await setPads(page, ...buttons.map(() => ({})));
}

/** Puts a finger on each point, all at once, moves each by its `dy`, and lifts them. */
async function fingers(page: Page, ...points: { x: number; y: number; dy?: number }[]) {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) =>
    points.map(({ x, y, dy = 0 }, id) => ({ id, x, y: y + share * dy }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(1) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function openParty(page: Page, target: number) {
  await page.addInitScript(
    (mixes) => (localStorage['snake-arcade.v1.mixes'] ??= mixes),
    JSON.stringify([{ name: 'Corridor', query: CORRIDOR }]),
  );
  await page.goto('./#/menu');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Party/ })
    .click();
  await page.getByRole('button', { name: /^Change the match/ }).click();
  await button(page, 'Corridor').click();
  await button(page, String(target)).click();
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('four people play a match to the podium by keys, gamepads and touch', async ({ page }) => {
  await openParty(page, 2);
  await page.keyboard.press('KeyW');
  await seat(page, 'Bottom left').getByRole('button', { name: 'Tap to join' }).tap();
  await pressPads(page, null, PAD.a);
  await pressPads(page, PAD.a, null);
  await pressPads(page, null, PAD.right);
  await expect(seat(page, 'Bottom right')).toContainText('Orange');
  await seat(page, 'Top left').getByRole('textbox', { name: 'Name' }).fill('Ada');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await pressPads(page, PAD.start, null);

  await expect(page.locator('app-name-tags span')).toHaveText(['Ada', 'Owl', 'Cat', 'Bee']);
  await expectPhase(page, 'running');
  await page.keyboard.press('KeyW');
  await pressPads(page, PAD.up, PAD.down);
  await expect(heading(page, 'Bee wins the round!')).toBeVisible();
  await expect(page.getByText('Ada, Owl and Cat hit the wall.')).toBeVisible();
  await expect(button(page, 'Next round')).toBeFocused();
  await pressPads(page, PAD.a, null);

  await expectPhase(page, 'running');
  const finger = await touchAt(page, 300, 500);
  await finger.move(0, 80);
  await finger.lift();
  await pressPads(page, PAD.up, PAD.down);
  await expect(heading(page, 'Ada wins the round!')).toBeVisible();
  await page.reload();
  await setPads(page, {}, {});
  await expect(page.getByRole('img', { name: '1 of 2 points' })).toHaveCount(2);
  await button(page, 'Next round').tap();

  await expectPhase(page, 'running');
  const pad = (await page.locator('[data-corner-pad]').boundingBox())!;
  await page.touchscreen.tap(pad.x + pad.width / 2, pad.y + pad.height * 0.85);
  await pressPads(page, PAD.up, PAD.down);
  await expect(heading(page, 'Ada wins the match!')).toBeVisible();
  const steps = page.getByRole('list', { name: 'Podium' }).getByRole('listitem');
  await expect(steps).toHaveText([/Ada\s*1st/, /Bee\s*2nd/, /Owl\s*3rd/, /Cat\s*3rd/]);
  await expect(button(page, 'Rematch')).toBeFocused();
  await expectAccessible(page);

  await link(page, 'Watch Round 1: Corridor').click();
  await expect(page.getByRole('main')).toContainText('Bee wins!');
  await link(page, 'Replays').click();
  await expect(page.getByRole('row').nth(1)).toContainText(
    /Party round 3: Corridor\s*Ada, Owl, Cat, Bee/,
  );
});

test('a round outlasts a lost gamepad and a reload, and two fingers play at once', async ({
  page,
}) => {
  await openParty(page, 1);
  await fingers(page, { x: 180, y: 200 }, { x: 840, y: 560 });
  await expect(page.getByRole('img', { name: 'Touch' })).toHaveCount(2);
  await pressPads(page, PAD.a);
  await button(page, 'Start').click();
  await expectPhase(page, 'running');
  await waitForTick(page, 1);

  await setPads(page);
  await expectPhase(page, 'paused');
  await expect(page.getByRole('alert')).toContainText('Cat has no gamepad.');
  const tick = await tickOf(page);
  await page.reload();
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBe(tick);

  await page.keyboard.press('KeyJ');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.press('KeyP');
  await expectPhase(page, 'running');
  // With three players the corners change, so each goes up, where there is a wall for all.
  await fingers(page, { x: 300, y: 300, dy: -60 }, { x: 700, y: 600, dy: -60 });
  await expect(heading(page, 'Cat wins the match!')).toBeVisible();
});

test('a custom game takes four players, by keys, a gamepad and touch', async ({ page }) => {
  await page.goto(`./#/custom?${new URLSearchParams(CORRIDOR).toString()}`);
  await button(page, '3 friends').click();
  await expect(page).toHaveURL(/players=4/);
  await openGame(page, page.url().split('#/')[1]!);
  await page.keyboard.press('KeyI');
  await pressPads(page, null, PAD.down);
  await fingers(page, { x: 200, y: 550, dy: 60 });
  await expect(heading(page, 'Player 1 wins!')).toBeVisible();
  await expect(page.locator('app-result')).toContainText(
    'Player 2, Player 3 and Player 4 hit the wall.',
  );
});
