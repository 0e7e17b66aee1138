import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { gestureAt, type Stroke } from './support/finger';
import { button, expectPhase, findCells, openGame, PHONE, readBoard } from './support/play';
import { link, pauseGame, scoreOf, tickOf, waitForTick } from './support/play';
import { expectShownTick, golden, openReplay } from './support/replays';
import { backupNearItsEnd, restoreBackup } from './support/runs';
import { expect, test, THOROUGH } from './support/test';
import { expectScoreSaved } from './support/top-ten';

/** It deals I, L, O, T, S, J and Z. */
const GAME = 'stacker?seed=7';
/** After the first line. */
const DROPS_TO_THE_TOP = 13;

const heldPiece = (page: Page) => page.getByRole('group', { name: 'Held piece' }).getByRole('img');
const blocks = (page: Page) => page.locator('td[data-cell="block"]');

const timer = (page: Page) => page.getByRole('timer');

/** What the timer must show after so many sixtieths of a second, under a minute. */
const timeAfter = (ticks: number) => `0:${(ticks / 60).toFixed(3).padStart(6, '0')}`;

async function columnsOfPiece(page: Page) {
  const { cells } = await readBoard(page);
  return [...new Set(findCells(cells, 'piece').map(({ x }) => x))].sort();
}

async function press(page: Page, key: string, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

test('Stacker is played with keys, from the first piece to a saved score', async ({ page }) => {
  await openGame(page, GAME);
  const preview = page.getByRole('group', { name: 'Next pieces' });
  await expect(preview).toMatchAriaSnapshot(Array.from('LOTSJ', (s) => `- img "${s}"`).join('\n'));
  await expect(page.locator('td[data-cell]')).toHaveCount(200);
  await expect(page.locator('td[data-cell="ghost"]')).toHaveCount(4);

  await press(page, 'Space');
  await expectPhase(page, 'running');
  await press(page, 'Space');
  await press(page, 'ArrowLeft', 3);
  await press(page, 'Space');
  await press(page, 'c');
  await press(page, 'x');
  await press(page, 'z');
  await press(page, 'ArrowRight', 4);
  await press(page, 'Space');
  await expect(blocks(page)).toHaveCount(2);
  await expect(heldPiece(page)).toHaveAccessibleName('O');
  expect(await scoreOf(page)).toBeGreaterThan(100);

  await press(page, 'Space', DROPS_TO_THE_TOP);
  await expect(page.getByText('The next piece had no room.', { exact: true })).toBeVisible();
  await expectScoreSaved(page, 'stacker');
});

test('a held key repeats, and one that is let go in a pause is let go', async ({ page }) => {
  await openGame(page, GAME);
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => columnsOfPiece(page)).toEqual([0, 1, 2, 3]);

  await press(page, 'Escape');
  await expectPhase(page, 'paused');
  await page.keyboard.up('ArrowLeft');
  await press(page, 'ArrowUp');
  await press(page, 'Escape');
  await press(page, 'Space');
  await expect(blocks(page)).toHaveCount(4);
  await waitForTick(page, (await tickOf(page)) + 15);
  const { cells } = await readBoard(page);
  expect(findCells(cells, 'block').map(({ x }) => x)).toEqual([0, 1, 2, 3]);
  expect(await columnsOfPiece(page)).toEqual([3, 4, 5]);
});

test('a gamepad moves, turns and holds a piece', async ({ page }) => {
  await openGame(page, GAME);
  await holdPadButtons(page, PAD.right);
  await expect.poll(() => columnsOfPiece(page)).toEqual([6, 7, 8, 9]);
  await holdPadButtons(page, PAD.a);
  await expect.poll(() => columnsOfPiece(page)).toHaveLength(1);
  const [upright] = await columnsOfPiece(page);
  await holdPadButtons(page, PAD.rightTrigger);
  await expect.poll(() => columnsOfPiece(page)).toEqual([upright! - 1]);
  await holdPadButtons(page, PAD.leftBumper);
  await expect(heldPiece(page)).toHaveAccessibleName('I');
});

test('a 40-line sprint is finished from a replay with instant repeat, timed to the tick', async ({
  page,
}) => {
  const sprint = golden('stacker-sprint');
  await openReplay(page, sprint.code);
  await press(page, 'End');
  await expectShownTick(page, sprint.ticks);
  await expect(timer(page)).toHaveText(timeAfter(sprint.ticks));
  await expect(page.locator('app-last-split')).toContainText(`At 40: ${timeAfter(sprint.ticks)}`);

  // This browser has the default handling, under which the same inputs would not get there.
  await restoreBackup(page, await backupNearItsEnd('stacker-sprint', 'stacker?game=sprint'));
  await expect(page.getByText('The backup was merged')).toBeVisible();
  await page.goto('./#/play/stacker?game=sprint');
  await button(page, 'Resume').click();
  await expectPhase(page, 'over');
  const ticks = await tickOf(page);
  const time = timeAfter(ticks);
  await expect(timer(page)).toHaveText(time);
  await expect(page.getByRole('heading', { name: `Finished in ${time}` })).toBeVisible();
  const marks = page.getByRole('table', { name: 'Splits' }).locator('tbody th');
  await expect(marks).toHaveText(['10', '20', '30', '40']);
  await expect(page.getByRole('table', { name: 'Top 10' })).toHaveCount(0);

  await page.goto('./#/menu');
  const card = page.getByRole('link', { name: 'Stacker Sprint' });
  await expect(card).toContainText(`Best ${time}`);
  await page.reload();
  await card.click();
  await link(page, 'Watch your record').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await press(page, 'End');
  await expectShownTick(page, ticks);
  await expect(timer(page)).toHaveText(time);
});

test(
  'the two-minute game ends on time with a record of its own, and restarts in mid-run',
  THOROUGH,
  async ({ page }) => {
    await restoreBackup(
      page,
      await backupNearItsEnd('stacker-two-minutes', 'stacker?game=two-minutes'),
    );
    await expect(page.getByText('The backup was merged')).toBeVisible();
    await openGame(page, 'stacker');
    await link(page, '2 minutes').click();
    await button(page, 'Resume').click();
    await expectPhase(page, 'over');
    await expect(page.getByRole('heading', { name: 'Time is up' })).toBeVisible();
    await expect(timer(page)).toHaveText('0:00.000');
    await expect(
      page.getByText(`Personal best ${golden('stacker-two-minutes').scores[0]}`),
    ).toBeVisible();
    await expect(page.getByRole('table', { name: 'Top 10' })).toHaveCount(0);

    await button(page, 'Play again').click();
    for (const restart of [() => press(page, 'r'), () => holdPadButtons(page, PAD.select)]) {
      await expectPhase(page, 'ready');
      await press(page, 'v');
      await expectPhase(page, 'running');
      await restart();
      await expect(timer(page)).toHaveText('2:00.000');
    }
  },
);

test(
  'handling is set from the game, and a paused game keeps its own',
  THOROUGH,
  async ({ page }) => {
    await openGame(page, GAME);
    await button(page, 'Handling').click();
    const softDrop = page.getByRole('slider', { name: 'Soft drop (SDF)' });
    await softDrop.press('End');
    await expect(softDrop).toHaveAttribute('aria-valuetext', 'Instant');
    await expectAccessible(page);
    await button(page, 'Done').click();
    await expect(page.getByRole('application')).toBeFocused();
    await press(page, 'ArrowDown');
    await pauseGame(page);
    expect(await scoreOf(page)).toBe(18);

    await page.goto('./#/settings');
    await button(page, 'Default').click();
    await expect(softDrop).toHaveAttribute('aria-valuetext', '20× gravity');
    await page.goto(`./#/play/${GAME}`);
    await button(page, 'Resume').click();
    await expectPhase(page, 'running');
    await press(page, 'c');
    await press(page, 'ArrowDown');
    await expect.poll(() => scoreOf(page)).toBeGreaterThan(30);
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Stacker is played with its buttons, which fit under the well', async ({ page }) => {
    await openGame(page, GAME);
    await button(page, 'Start').tap();
    await button(page, 'Turn right').tap();
    await button(page, 'Move left').tap();
    await expect.poll(() => columnsOfPiece(page)).toEqual([4]);
    await button(page, 'Hold').tap();
    await expect(heldPiece(page)).toHaveAccessibleName('I');

    await expect(page.locator('table[mat-table]')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Soft drop')).toBeInViewport({ ratio: 1 });
    await button(page, 'Hard drop').tap();
    await expect(blocks(page)).toHaveCount(4);
  });

  test('a finger drags, turns, lowers, drops and holds a piece', async ({ page }) => {
    await openGame(page, GAME);
    const well = (await page.locator('table[mat-table]').boundingBox())!;
    const cell = well.width / 10;
    const gesture = (...strokes: Stroke[]) =>
      gestureAt(page, well.x + 5 * cell, well.y + 7 * cell, ...strokes);

    await gesture([-3 * cell, 0, 200]);
    await expect.poll(() => columnsOfPiece(page)).toEqual([0, 1, 2, 3]);
    await gesture();
    await expect.poll(() => columnsOfPiece(page)).toEqual([2]);
    await gesture([0, 4.5 * cell, 600]);
    await expect.poll(() => scoreOf(page)).toBe(4);
    await gesture([2 * cell, 0, 400], [cell, 6 * cell, 80]);
    await expect(blocks(page)).toHaveCount(4);
    const { cells } = await readBoard(page);
    expect(findCells(cells, 'block').map(({ x }) => x)).toEqual([4, 4, 4, 4]);
    await gesture([0, -4 * cell, 80]);
    await expect(heldPiece(page)).toHaveAccessibleName('L');
  });
});
