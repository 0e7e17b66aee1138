import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { button, expectPhase, link, openGame, playArea, waitForTick } from './support/play';
import { expectShownTick, golden } from './support/replays';
import { backupNearItsEnd, restoreBackup } from './support/runs';
import { expect, test } from './support/test';

const RUN = golden('sprint-v2');
/** 294 ticks of 125 ms. */
const RUN_TIME = '0:36.750';
const STORED = {
  best: { runId: 'old', at: 1, seed: 1, splits: [1000, 20_000, 30_000, 40_000, 50_000] },
  segments: [1000, 19_000, 10_000, 10_000, 10_000],
};

const timer = (page: Page) => page.getByRole('timer', { name: 'Time' });
const splits = (page: Page) => page.getByRole('table', { name: 'Splits' }).locator('tbody tr');

function withRecord(page: Page, record: object) {
  return page.addInitScript(
    (text) => {
      localStorage['snake-arcade.v1.sprints'] ??= text;
    },
    JSON.stringify({ 'sprint?': record }),
  );
}

test('a stored sprint is beaten, with its splits, and the replay has the same time', async ({
  page,
}) => {
  await withRecord(page, STORED);
  await restoreBackup(page, await backupNearItsEnd('sprint-v2', 'sprint?'));
  await expect(page.getByText('The backup was merged')).toBeVisible();
  await page.goto('./#/sprint');
  await page.getByRole('link', { name: '25 foods Best time 0:50.000' }).click();
  await button(page, 'Resume').click();
  await expectPhase(page, 'over');

  await expect(playArea(page)).toHaveAttribute('data-tick', String(RUN.ticks));
  await expect(timer(page)).toHaveText(RUN_TIME);
  await expect(page.getByRole('heading', { name: `Finished in ${RUN_TIME}` })).toBeVisible();
  await expect(page.locator('app-result')).toContainText('New best!');
  await expect(splits(page).first()).toContainText('seconds behind.');
  await expect(splits(page).last()).toContainText(`${RUN_TIME}−13.250`);
  await expect(splits(page).last()).toContainText('13.25 seconds ahead. A best segment.');
  await expectAccessible(page);

  await link(page, 'All sprints').click();
  await expect(link(page, 'Watch the record for 25 foods')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('link', { name: `25 foods Best time ${RUN_TIME}` })).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Watch the record for 25 foods').click();
  await expect(timer(page)).toBeVisible();
  await page.keyboard.press('End');
  await expectShownTick(page, RUN.ticks);
  await expect(timer(page)).toHaveText(RUN_TIME);
});

test('the best run rides along, and R or a gamepad restarts in mid-run', async ({ page }) => {
  await withRecord(page, { ...STORED, best: { ...STORED.best, seed: 2026, code: RUN.code } });
  await openGame(page, 'sprint');
  await button(page, 'Ghost').click();
  const ghost = page.locator('app-ghost-snake svg > g');
  await expect(ghost).toBeVisible();
  const atStart = (await ghost.getAttribute('transform'))!;

  for (const restart of [() => page.keyboard.press('KeyR'), () => holdPadButtons(page, PAD.x)]) {
    await page.keyboard.press('ArrowLeft');
    await waitForTick(page, 1);
    await expect(ghost).not.toHaveAttribute('transform', atStart);
    await restart();
    await expectPhase(page, 'ready');
    await expect(timer(page)).toHaveText('0:00.000');
    await expect(ghost).toHaveAttribute('transform', atStart);
  }
});
