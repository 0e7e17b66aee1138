import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { button, expectPhase, findCells, link, readBoard, scoreOf } from './support/play';
import { withSettings } from './support/settings';
import { eatUntil, playAndCrash } from './support/snake';
import { expect, test } from './support/test';

/** Where the foods of 23 December 2026 lie, for everyone. Its edges are solid, so it ends by itself. */
const FOODS = [
  { x: 14, y: 2 },
  { x: 22, y: 3 },
  { x: 15, y: 10 },
];

const figure = (page: Page, label: string) =>
  page.locator('app-daily-standing div', { hasText: label }).locator('dd');
const expectDate = (page: Page, date: string) =>
  expect(page.locator('app-daily-tag > span').first()).toHaveText(date);
const calendarDay = (page: Page, date: string) => page.getByRole('link', { name: `${date}.` });

async function openAt(page: Page, time: string, path: string, bests: Record<string, number>) {
  await page.clock.setFixedTime(time);
  await withSettings(page, { hasSteered: true, countdown: false });
  await page.addInitScript((json) => {
    localStorage['snake-arcade.v1.bests'] ??= json;
  }, JSON.stringify(bests));
  await page.goto(`./#/${path}`);
}

async function expectChallengeOfThe23rd(page: Page) {
  await expectPhase(page, 'ready');
  await expectDate(page, '23 Dec');
  expect(findCells((await readBoard(page)).cells, 'food')).toEqual(FOODS);
}

async function pressPad(page: Page, padButton: number) {
  await holdPadButtons(page, padButton);
  await holdPadButtons(page);
}

test.describe('in California', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a run from before midnight is finished for its day, even after a reload', async ({
    page,
  }) => {
    await openAt(page, '2026-12-23T23:59:00-08:00', 'daily', { 'daily/2026-12-22': 4 });
    await expectChallengeOfThe23rd(page);
    await eatUntil(page, 1, { thenPress: 'KeyP' });
    await expectPhase(page, 'paused');

    await page.clock.setFixedTime('2026-12-24T00:00:01-08:00');
    await page.reload();
    await expect(page.getByText('This is your run from 23 December 2026.')).toBeVisible();
    await expectDate(page, '23 Dec');
    await button(page, 'Resume').click();
    await expectPhase(page, 'over');
    await expect(figure(page, 'Day’s best')).toHaveText(String(await scoreOf(page)));
    await expect(figure(page, 'Streak')).toHaveText('2 days');

    await button(page, 'Play again').click();
    await expectDate(page, '24 Dec');
    await expect(figure(page, 'Day’s best')).toHaveText('0');
    await expect(figure(page, 'Streak')).toHaveText('2 days');
  });

  test('the day on which the clocks go back lasts 25 hours', async ({ page }) => {
    await openAt(page, '2026-11-01T00:00:00-07:00', 'daily?date=2026-11-02', {});
    await expect(page.getByRole('alert')).toContainText('2 November 2026 opens on that day');
    await page.clock.setFixedTime('2026-11-01T23:59:59-08:00');
    await page.goto('./#/daily?date=2026-11-01');
    await expectDate(page, '1 Nov');
    await page.clock.setFixedTime('2026-11-02T00:00:00-08:00');
    await expectDate(page, '2 Nov');
    await expect(page).toHaveURL(/#\/daily$/);
  });
});

test.describe('in New Zealand', () => {
  test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

  test('a streak from UTC days goes on, and a race over midnight is a past day’s', async ({
    page,
  }) => {
    // By UTC, the score of the morning of the 22nd went to the 21st.
    await openAt(page, '2026-12-23T00:00:00+13:00', 'daily', { 'daily/2026-12-21': 4 });
    await expectChallengeOfThe23rd(page);
    await playAndCrash(page, 1);
    await expect(figure(page, 'Streak')).toHaveText('2 days');

    await link(page, 'Race this replay').click();
    await expect(page.getByText('This is the challenge of 23 December 2026.')).toBeVisible();
    await page.clock.setFixedTime('2026-12-24T00:00:00+13:00');
    await expect(page.getByText('earns medals but no streak now')).toBeVisible();
    await button(page, 'Start').click();
    await expectPhase(page, 'over');
    const runKeys = await page.evaluate(() =>
      Object.values(
        JSON.parse(localStorage.getItem('snake-arcade.v1.run-scores')!) as Record<
          string,
          { key: string }
        >,
      ).map(({ key }) => key),
    );
    expect(runKeys).toEqual(['daily/2026-12-23', 'daily-late/2026-12-23']);

    await link(page, 'Watch replay').click();
    await link(page, 'Play this challenge').click();
    await expectChallengeOfThe23rd(page);
    await expect(page.getByText('A past day earns medals, but no streak.')).toBeVisible();
  });

  test('the calendar shows medals, and leads to a day by keys and by gamepad', async ({ page }) => {
    const bests = { 'daily/2027-01-01': 99, 'daily-late/2026-12-24': 99 };
    await openAt(page, '2027-01-01T09:00:00+13:00', 'daily/calendar', bests);
    await button(page, 'Copy result').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /1 January 2027\. 🥇 Gold with 99 points\. http.*#\/daily\?date=2027-01-01$/,
    );

    await calendarDay(page, '1 January 2027').press('ArrowUp');
    await expect(calendarDay(page, '25 December 2026')).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(page.locator(':focus')).toHaveAccessibleName(
      /24 December 2026\. Gold with 99 points\. Played after the day\./,
    );
    await expectAccessible(page);

    await holdPadButtons(page);
    await page.locator('app-pad-navigation').waitFor({ state: 'attached' });
    await pressPad(page, PAD.left);
    await pressPad(page, PAD.a);
    await expectChallengeOfThe23rd(page);
    await pressPad(page, PAD.b);
    await expect(page.getByRole('grid', { name: 'December 2026' })).toBeVisible();
  });
});
