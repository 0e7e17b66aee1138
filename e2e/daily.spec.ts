import type { Page } from '@playwright/test';
import { button, expectPhase, readBoard } from './support/play';
import { eatUntil } from './support/snake';
import { expect, test } from './support/test';

const figure = (page: Page, label: string) =>
  page.locator('app-daily-standing div', { hasText: label }).locator('dd');

async function openDaily(page: Page, time: string) {
  await page.clock.setFixedTime(time);
  await page.goto('./#/daily');
  await expectPhase(page, 'ready');
  await page.locator('td[data-cell="head"]').waitFor({ state: 'attached' });
}

test.use({ timezoneId: 'Pacific/Auckland' });

test('a UTC day has one challenge for everyone, with its best and a streak', async ({
  page,
  freshContext,
}) => {
  await openDaily(page, '2027-01-02T23:59:00Z');
  const board = await readBoard(page);
  const friend = await (await freshContext()).newPage();
  await openDaily(friend, '2027-01-02T00:00:00Z');
  expect(await readBoard(friend)).toEqual(board);
  await friend.close();
  await expect(figure(page, 'Streak')).toHaveText('0 days');

  await eatUntil(page, 1, { thenPress: 'KeyP' });
  await button(page, 'Restart').click();
  await expect(figure(page, 'Day’s best')).toHaveText('1');
  await expect(figure(page, 'Streak')).toHaveText('1 day');
  await expect.poll(() => readBoard(page)).toEqual(board);

  await page.clock.setFixedTime('2027-01-03T00:00:01Z');
  await expect(figure(page, 'Day’s best')).toHaveText('0');
  await expect(figure(page, 'Streak')).toHaveText('1 day');
  await expect.poll(() => readBoard(page)).not.toEqual(board);
  const nextDay = await (await freshContext()).newPage();
  await openDaily(nextDay, '2027-01-03T12:00:00Z');
  await expect.poll(() => readBoard(page)).toEqual(await readBoard(nextDay));
});
