import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { scoreOnePoint } from './support/local-storage';
import {
  button,
  expectPhase,
  link,
  openGame,
  readBoard,
  tickOf,
  waitForTick,
} from './support/play';
import { golden, keptRuns, openReplay } from './support/replays';
import { backupOfRuns, CIRCLING, leavePaused, restoreBackup } from './support/runs';
import { chooseWith, downloadWith, openScores } from './support/scores';
import { expect, test, THOROUGH } from './support/test';

async function chooseFromMenu(page: Page, item: string) {
  await page.getByRole('button', { name: 'More for' }).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a paused game comes back from a backup in another browser', async ({
  page,
  freshContext,
  site,
}) => {
  await leavePaused(page);
  const board = await readBoard(page);
  await openScores(page);
  const backup = await downloadWith(page, 'Download backup');

  const other = await (await freshContext()).newPage();
  await restoreBackup(other, backup);
  await expect(other.getByText('The backup was merged')).toBeVisible();
  await other.goto(`${site}#/play/${CIRCLING}`);
  await expectPhase(other, 'paused');
  await expect.poll(() => readBoard(other)).toEqual(board);
});

test(
  'Restart in one tab leaves the run to the tab that still has it',
  THOROUGH,
  async ({ page, context }) => {
    const tick = await leavePaused(page);
    const other = await context.newPage();
    await other.goto(`./#/play/${CIRCLING}`);
    await expectPhase(other, 'paused');
    await other.keyboard.press('KeyR');
    await other.goto('./#/replays');
    await expect(keptRuns(other)).toHaveCount(1);

    await page.reload();
    await expectPhase(page, 'paused');
    expect(await tickOf(page)).toBe(tick);
  },
);

test('an unfinished row resumes at its own speed, and deleting it says what is lost', async ({
  page,
}) => {
  const tick = await leavePaused(page, 'classic?seed=7');
  await page.keyboard.press('KeyR');
  await openGame(page, 'classic');
  await button(page, 'Fast').click();
  await link(page, 'Replays').click();
  await expectAccessible(page);

  await chooseFromMenu(page, 'Delete');
  await expect(page.getByText('can no longer be resumed')).toBeVisible();
  await button(page, 'Undo').click();
  await page.getByRole('button', { name: 'Resume Classic · Normal' }).click();
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBe(tick);
});

test('an unfinished race resumes from its row against its ghost', THOROUGH, async ({ page }) => {
  await leavePaused(page);
  await link(page, 'Replays').click();
  await page.getByRole('link', { name: 'Watch replay' }).click();
  await link(page, 'Race this replay').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowUp');
  await waitForTick(page, 1);
  await link(page, 'Replays').click();

  await keptRuns(page)
    .filter({ hasText: 'Unfinished race' })
    .getByRole('button', { name: 'Resume' })
    .click();
  await expectPhase(page, 'paused');
  await expect(page.locator('app-ghost svg')).toBeVisible();
});

test('a shared run is kept only while it is pinned', async ({ page }) => {
  await openReplay(page, golden('retro').code);
  await button(page, 'Pin').click();
  await expect(button(page, 'Pin')).toHaveAttribute('aria-pressed', 'true');
  await link(page, 'Replays').click();
  await page.getByRole('button', { name: 'Pin Retro' }).click();
  await expect(page.getByText('is no longer kept')).toBeVisible();
  await page.reload();
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test(
  'the player’s own run comes back from its file as their own, with its place on the top ten',
  THOROUGH,
  async ({ page }) => {
    await scoreOnePoint(page);
    await link(page, 'Watch replay').click();
    await button(page, 'Share').click();
    const file = await downloadWith(page, 'Save replay file');
    await button(page, 'Close').click();
    await link(page, 'Replays').click();
    await chooseFromMenu(page, 'Delete');
    await expect(page.getByText('No runs yet')).toBeVisible();

    await chooseWith(page, 'Open file', file);
    await button(page, 'Pin').click();
    await expect(button(page, 'Pin')).toHaveAttribute('aria-pressed', 'true');
    await link(page, 'Replays').click();
    await expect(keptRuns(page)).toHaveText([/^\s*Classic · Insane(?!.*Shared)/]);
    await openScores(page, 'classic-insane');
    await expect(link(page, 'Watch replay of rank 1')).toBeVisible();
  },
);

test('each custom mix has its own name and its own plot', THOROUGH, async ({ page }) => {
  await leavePaused(page, `${CIRCLING}&food=3`);
  await leavePaused(page, `${CIRCLING}&growth=2`);
  await link(page, 'Replays').click();
  await expect(keptRuns(page)).toHaveText([/Custom.*Big meals: 2/, /Custom.*Feast: 3/]);
  await expect(page.getByRole('img', { name: /Big meals.*: 1 run,/ })).toBeVisible();
});

test('a long list is shown a page at a time', THOROUGH, async ({ page }) => {
  await restoreBackup(page, backupOfRuns(120, { isPinned: true }));
  await expect(page.getByText('The backup was merged')).toBeVisible();
  await link(page, 'Replays').click();
  await expect(page.getByRole('img', { name: 'The latest 100 runs' })).toBeVisible();
  await expect(keptRuns(page)).toHaveCount(50);
  await button(page, 'Older').click();
  await button(page, 'Older').click();
  await expect(keptRuns(page)).toHaveCount(20);
  await expect(button(page, 'Older')).toBeDisabled();
});
