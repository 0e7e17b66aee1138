import type { Page } from '@playwright/test';
import { beginWith, wonLevels } from './support/adventure';
import { expectAccessible } from './support/axe';
import { runScript, type Driver } from './support/driver';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { faultFinder } from './support/layout';
import { fillStorage } from './support/local-storage';
import { button, expectPhase, link, PHONE, playArea, tickOf, waitForTick } from './support/play';
import { WAYS } from './support/snake';
import type { Way } from './support/snake-bot';
import { expect, test, THOROUGH } from './support/test';

const PUZZLE = '1-5';
const BEFORE_PUZZLE = wonLevels(['1-1', '1-2', '1-3', '1-4']);
const STUCK_AT_PUZZLE = { ...BEFORE_PUZZLE, [PUZZLE]: { stars: [], failures: 3 } };

const stop = (page: Page, id: string) => page.locator(`app-level-stop [aria-label^="${id} "]`);
const advice = (page: Page) => page.locator('app-ghost-advice');
const earnedStars = (page: Page) =>
  page.getByRole('list', { name: 'Stars' }).getByRole('listitem').filter({ hasText: '(earned)' });

async function openLevel(page: Page, id: string) {
  await page.goto(`./#/adventure/${id}`);
  await expectPhase(page, 'ready');
}

async function pressPad(page: Page, padButton: number) {
  await holdPadButtons(page, padButton);
  await holdPadButtons(page);
}

/** Takes the shortest way to food, found anew on each tick, so a late key costs only a detour. */
async function eatEverything(driver: Driver, ways: Way[]) {
  const name = ({ x, y }: { x: number; y: number }) => `${x},${y}`;
  await driver.until(() => driver.find('food').length > 0);
  driver.press('Space');
  let [head, neck] = ['', ''];
  while (driver.phase() !== 'over') {
    const start = driver.find('head')[0]!;
    if (name(start) !== head) [head, neck] = [name(start), head];
    const foods = driver.find('food').map(name);
    // In the first level a snake may cross itself, though it cannot turn back.
    const open = new Set(['food', 'empty', 'bonus', 'body'].flatMap(driver.find).map(name));
    const queue = [{ ...start, key: '' }];
    for (const from of queue)
      for (const way of ways) {
        const to = { x: from.x + way.x, y: from.y + way.y, key: from.key || way.key };
        if ((from.key || name(to) !== neck) && open.delete(name(to))) queue.push(to);
      }
    if (driver.phase() === 'paused') driver.press('KeyP');
    // The food may lie under the body for a moment.
    driver.press((queue.find((cell) => foods.includes(name(cell))) ?? queue.at(-1)!).key);
    const [tick, phase] = [driver.tick(), driver.phase()];
    await driver.until(() => driver.tick() !== tick || driver.phase() !== phase);
  }
}

/** Makes the moves that a puzzle's ghost names, so many of them or else to the end. */
async function followGhost(page: Page, { from = 1, to = Infinity } = {}) {
  for (let move = from; move <= to; move++) {
    const next = advice(page).filter({ hasText: new RegExp(`move ${move}\\b`) });
    await next.or(page.locator('[data-phase="over"]')).waitFor();
    if ((await playArea(page).getAttribute('data-phase')) === 'over') return;
    const words = await next.innerText();
    await page.keyboard.press(WAYS.find(({ direction }) => words.includes(direction))!.key);
  }
}

test('the first level is won, and its stars are there after a reload', async ({ page }) => {
  test.slow();
  await page.goto('./#/menu');
  await page.getByRole('link', { name: /^Adventure/ }).click();
  await expect(stop(page, '1-1')).toBeFocused();
  await expect(stop(page, '1-4')).toHaveAccessibleName(/Locked. Win 1 more level/);
  await page.keyboard.press('Enter');
  await expectPhase(page, 'ready');
  await expect(earnedStars(page)).toHaveCount(0);

  await runScript(page, eatEverything, WAYS);
  await expect(link(page, 'Next level')).toBeFocused();
  const stars = await earnedStars(page).count();
  expect(stars).toBeGreaterThan(0);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /^1-2 / })).toBeVisible();

  await page.goto('about:blank');
  await page.goto('./');
  await expect(stop(page, '1-1')).toHaveAccessibleName(new RegExp(`${stars} of 3 stars`));
  await expect(stop(page, '1-2')).toBeFocused();
  await expect(stop(page, '1-4')).toHaveAccessibleName(/0 of 3 stars/);
  await page.reload();
  await stop(page, '1-1').click();
  await expect(earnedStars(page)).toHaveCount(stars);
});

test('a wrong or a locked level says why', async ({ page }) => {
  const reasons = {
    '9-9': 'There is no level “9-9”. The levels go from 1-1 to 6-8.',
    '1-8': 'Level 1-8 is locked. Win 5 more levels in Apple Orchard to open it.',
    '2-1': 'Level 2-1 is locked. Earn 7 more stars to open Treasure Dunes.',
  };
  for (const [id, reason] of Object.entries(reasons)) {
    await page.goto(`./#/adventure/${id}`);
    await expect(page.getByRole('alert')).toHaveText(reason);
  }
  await link(page, 'See the map').click();
  await stop(page, '2-1').click();
  await expect(page.getByText(reasons['2-1'])).toBeVisible();
});

test(
  'a puzzle restarts in its own worker, and then offers a ghost that leads to three stars',
  THOROUGH,
  async ({ page }) => {
    await beginWith(page, BEFORE_PUZZLE);
    await openLevel(page, PUZZLE);
    const levelWorker = page.workers()[0]!;
    for (let failures = 0; failures < 3; failures++) {
      await expect(button(page, 'Solution')).toBeHidden();
      for (const { key } of WAYS) await page.keyboard.press(key);
      await waitForTick(page, 1);
      await page.keyboard.press('KeyR');
      await expectPhase(page, 'ready');
    }
    expect(page.workers()).toContain(levelWorker);

    await button(page, 'Solution').click();
    await expect(page.locator('app-ghost-snake svg')).toBeVisible();
    await followGhost(page);
    await expect(earnedStars(page)).toHaveCount(3);
    await expect(page.getByText('Treasure Dunes is open!')).toBeVisible();
    await expectAccessible(page);
  },
);

test('a timed level that is lost a third time offers its ghost', THOROUGH, async ({ page }) => {
  await beginWith(page, { '1-3': { stars: [], failures: 2 } });
  await openLevel(page, '1-3');
  await expect(button(page, 'Solution')).toBeHidden();
  await button(page, 'Start').click();
  await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Try again')).toBeFocused({ timeout: 60_000 });
  await expect(earnedStars(page)).toHaveCount(0);
  await button(page, 'Show solution').click();
  await expectPhase(page, 'ready');
  await expect(page.locator('app-ghost-snake svg')).toBeVisible();
  await expectAccessible(page);
});

test(
  'an unfinished run goes on in the adventure, and earns its stars',
  THOROUGH,
  async ({ page }) => {
    await beginWith(page, STUCK_AT_PUZZLE);
    await openLevel(page, PUZZLE);
    await page.keyboard.press('KeyH');
    await followGhost(page, { to: 2 });
    await waitForTick(page, 2);
    await page.keyboard.press('KeyP');
    await expectPhase(page, 'paused');

    await page.goto('about:blank');
    await page.goto('./');
    await expectPhase(page, 'paused');
    await expect(page).toHaveURL(/adventure\/1-5$/);
    await link(page, 'All games').click();
    await page.getByRole('button', { name: /^Keep playing/ }).click();
    await expectPhase(page, 'paused');
    await expect(page).toHaveURL(/adventure\/1-5$/);
    expect(await tickOf(page)).toBe(2);

    await page.keyboard.press('KeyH');
    await page.keyboard.press('KeyP');
    await expectPhase(page, 'running');
    await followGhost(page, { from: 3 });
    await link(page, 'Map').click();
    await expect(stop(page, PUZZLE)).toHaveAccessibleName(/Puzzle. 3 of 3 stars/);
  },
);

test('stars that cannot be stored are not called saved', THOROUGH, async ({ page }) => {
  await beginWith(page, STUCK_AT_PUZZLE);
  await openLevel(page, PUZZLE);
  await page.keyboard.press('KeyH');
  await followGhost(page, { to: 1 });
  await fillStorage(page);
  await followGhost(page, { from: 2 });
  await expect(page.getByRole('alert').filter({ hasText: 'stars are not saved' })).toBeVisible();
});

test('a gamepad goes from the map to a level, on to the next, and back', async ({ page }) => {
  await beginWith(page, STUCK_AT_PUZZLE);
  await page.goto('./#/adventure');
  await expect(stop(page, PUZZLE)).toBeFocused();
  await holdPadButtons(page);
  await page.locator('app-pad-navigation').waitFor({ state: 'attached' });
  await pressPad(page, PAD.a);
  await expectPhase(page, 'ready');
  await pressPad(page, PAD.rightBumper);
  await followGhost(page);
  await expect(link(page, 'Next level')).toBeFocused();
  await pressPad(page, PAD.a);
  await expect(page.getByRole('heading', { name: /^1-6 / })).toBeVisible();
  await expectPhase(page, 'ready');
  await pressPad(page, PAD.b);
  await expect(stop(page, '1-6')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the map is accessible, and the arrow keys move along it', async ({ page }) => {
    await beginWith(page, BEFORE_PUZZLE);
    await page.goto('./#/adventure');
    await expect(stop(page, PUZZLE)).toBeFocused();
    await expect(stop(page, PUZZLE)).toBeInViewport();
    await page.keyboard.press('ArrowRight');
    await expect(stop(page, '1-6')).toBeFocused();
    await expectAccessible(page);
  });

  for (const viewport of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    test(`every button of a puzzle in play is in reach at ${viewport.width} px`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await beginWith(page, STUCK_AT_PUZZLE);
      await openLevel(page, PUZZLE);
      const finder = await faultFinder(page);
      const faults = () => finder.evaluate((find) => find());
      await button(page, 'Solution').tap();
      await followGhost(page, { to: 1 });
      await expectPhase(page, 'running');
      await expect.poll(faults).toEqual([]);
      await button(page, 'Pause').tap();
      await expect(playArea(page)).toHaveClass(/settled/);
      await expect.poll(faults).toEqual([]);
    });
  }
});
