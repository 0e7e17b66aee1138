import type { Page } from '@playwright/test';
import { scoreOnePoint } from './support/local-storage';
import { button, expectPhase, link, tickOf } from './support/play';
import { keptRuns } from './support/replays';
import {
  backupOfRuns,
  closeDatabase,
  leavePaused,
  restoreBackup,
  runsIn,
  stallDatabase,
  watchConnections,
} from './support/runs';
import { downloadWith, openScores } from './support/scores';
import { expect, test, THOROUGH } from './support/test';

const alertWith = (page: Page, text: string | RegExp) =>
  page.getByRole('alert').filter({ hasText: text });

async function keepRuns(page: Page, count: number, changes?: object) {
  await restoreBackup(page, backupOfRuns(count, changes));
  await expect(page.getByText('The backup was merged')).toBeVisible();
}

async function expectKeptAfterReload(page: Page, count: number) {
  await page.goto('./#/replays');
  await page.reload();
  await expect(keptRuns(page)).toHaveCount(count);
}

test('after the browser closes the connection, the backup, the list, a restore and a new run all work', async ({
  page,
}) => {
  await watchConnections(page);
  await keepRuns(page, 20);

  await closeDatabase(page);
  expect(runsIn(await downloadWith(page, 'Download backup'))).toHaveLength(20);
  await closeDatabase(page);
  await link(page, 'Replays').click();
  await expect(keptRuns(page)).toHaveCount(20);
  await closeDatabase(page);
  await keepRuns(page, 22);
  await closeDatabase(page);
  await scoreOnePoint(page);
  await expectKeptAfterReload(page, 23);
});

test('a run that goes on while the site’s data is cleared is stored whole', async ({
  page,
  site,
}) => {
  await leavePaused(page);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain('run-save');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', {
    origin: new URL(site).origin,
    storageTypes: 'indexeddb',
  });

  await page.keyboard.press('KeyP');
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'running');
  await link(page, 'Replays').click();
  await expect(keptRuns(page)).toHaveText([/Unfinished/]);
  await page.reload();
  await page.getByRole('link', { name: 'Watch replay' }).click();
  await expect(page.getByText('This run was left before its end.')).toBeVisible();
});

test(
  'while the database does not open, nothing passes for empty or complete, and a new run waits for it',
  THOROUGH,
  async ({ page }) => {
    await keepRuns(page, 20);
    const release = await stallDatabase(page);

    await scoreOnePoint(page);
    await page.goto('./#/replays');
    await page.reload();
    await expect(page.getByText('Reading your runs')).toBeVisible();
    await expect(alertWith(page, 'cannot be read just now')).toBeVisible();
    await expect(keptRuns(page)).toHaveCount(1);
    await expect(page.getByText('No runs yet')).toBeHidden();

    await openScores(page);
    expect(runsIn(await downloadWith(page, 'Download backup'))).toHaveLength(1);
    await expect(alertWith(page, 'incomplete')).toBeVisible();

    await link(page, 'Replays').click();
    await release();
    await expect(keptRuns(page)).toHaveCount(21);
    await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
    await expectKeptAfterReload(page, 21);
  },
);

test(
  'with the site’s quota used up, a restore says so, and a finished run outlasts a reload',
  THOROUGH,
  async ({ page, site }) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(site).origin,
      quotaSize: 400_000,
    });
    await scoreOnePoint(page);
    await restoreBackup(page, backupOfRuns(2000, { isPinned: true }));
    // Every one of the runs is tried, which takes a slow machine long.
    await expect(alertWith(page, 'incomplete')).toBeVisible({ timeout: 60_000 });
    await expect(alertWith(page, 'out of storage space')).toBeVisible();

    await scoreOnePoint(page);
    await page.goto('./#/replays');
    await page.reload();
    await expect(keptRuns(page).filter({ hasText: 'Insane' })).toHaveCount(2);
  },
);

test('a run that is played after the clock was set back is the one on offer', async ({ page }) => {
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await leavePaused(page);
  await page.keyboard.press('KeyR');
  await expectPhase(page, 'ready');

  await page.clock.setFixedTime(Date.now());
  const tick = await leavePaused(page);
  await page.reload();
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBe(tick);
});

test(
  'a new run is kept after fifty runs dated tomorrow are restored',
  THOROUGH,
  async ({ page }) => {
    await keepRuns(page, 50, { playedAt: Date.now() + 86_400_000 });
    await leavePaused(page);
    await page.keyboard.press('KeyR');
    await expectKeptAfterReload(page, 50);
    await expect(keptRuns(page).first()).toContainText('No edges');
    await button(page, 'Older').click();
    await expect(keptRuns(page)).toHaveCount(1);
  },
);
