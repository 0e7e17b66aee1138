import type { Page } from '@playwright/test';
import { decodeReplay } from '@engine/replay/codec/codec';
import { encodeLevel } from '@games/snake/level/formats/level-code';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { expectAccessible } from './support/axe';
import { expectPhase, link, openGame, playArea, TALL_PHONE, waitForTick } from './support/play';
import { viewer } from './support/replays';
import { copyRunLink } from './support/sharing';
import { expect, test } from './support/test';

function openLevel(page: Page, picture: string, fields: string) {
  return openGame(page, `level?map=${encodeLevel(drawnLevel(picture, fields))}`);
}

const LANE = '.......\n..1..*.\n.......';

test('a level’s link offers its author’s run as a ghost, in a replay that holds the map once', async ({
  page,
}) => {
  await openLevel(page, LANE, 'name: <b>Mine</b>; stars: moves 3; solution: 1 2 r');
  await expect(page.getByRole('alert')).toHaveText(
    'The run that came with this level does not win it.',
  );

  await openLevel(page, LANE, 'name: <b>Mine</b>; stars: moves 3; solution: 1 5 ur3d');
  await expect(page.getByRole('heading', { name: '<b>Mine</b>' })).toBeVisible();
  await expect(link(page, 'Race the author')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Race the author').click();
  await expect(page.getByText('It cannot hurt you.')).toBeVisible();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('You beat the ghost by 0.25 s!')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: '(earned)' })).toHaveText([
    /Win/,
    /In 3 moves/,
  ]);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const address = await copyRunLink(page);
  const { replay } = await decodeReplay(address.split('run=')[1]!);
  expect([replay!.address, replay!.ticks]).toEqual([{ mode: 'level', query: {} }, 3]);
  await page.goto(address);
  await expect(viewer(page)).toBeVisible();
});

test('an unfinished level goes on after a reload', async ({ page }) => {
  await openLevel(page, LANE, 'rules: turnbased');
  await page.keyboard.press('ArrowRight');
  await waitForTick(page, 1);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  await page.reload();
  await expectPhase(page, 'paused');
  await expect(playArea(page)).toHaveAttribute('data-tick', '1');
});

test.describe('on a phone', () => {
  test.use({ ...TALL_PHONE, reducedMotion: 'reduce' });

  test('the view follows the head over a board that would need tiny cells', async ({ page }) => {
    const rows = Array.from({ length: 36 }, (_, y) =>
      (y === 18 ? `${'.'.repeat(30)}1` : '.').padEnd(70, '.'),
    );
    await openLevel(page, rows.with(0, '*').join('\n'), 'rules: turnbased');
    const boxOf = async (cell: string) =>
      (await page.locator(`td[data-cell="${cell}"]`).boundingBox())!;
    await expect.poll(async () => Math.round((await boxOf('head')).width)).toBe(18);
    await expect(page.locator('td[data-cell="head"]')).toBeInViewport();
    await expect(page.locator('td[data-cell="food"]')).not.toBeInViewport();
    await expect(page.locator('app-head-follower')).toBeVisible();

    const [head, food] = [await boxOf('head'), await boxOf('food')];
    await page.keyboard.press('ArrowUp');
    await expect.poll(async () => Math.round((await boxOf('food')).y - food.y)).toBe(18);
    expect((await boxOf('head')).y).toBeCloseTo(head.y, 0);
  });
});
