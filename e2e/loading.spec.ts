import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { button, expectPhase, link, openGame, PHONE, tickOf, waitForTick } from './support/play';
import { golden, viewer } from './support/replays';
import { topTen } from './support/scores';
import { BUILD_FOLDER } from './support/server';
import { ENDLESS, SHORT_GAME } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

/** Fails every request for a chunk that holds this text. */
function blockChunk(page: Page, text: string) {
  return page.route(
    ({ pathname }) =>
      /\/chunk-.*\.js$/.test(pathname) &&
      readFileSync(join(BUILD_FOLDER, basename(pathname)), 'utf8').includes(text),
    (route) => route.abort(),
  );
}

async function expectFailureThenRetry(page: Page, message: string) {
  await expect(page.getByRole('alert')).toContainText(message);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
}

test.afterEach(({ problems }) => {
  // The browser logs each failed request, and the router each failed navigation.
  const isExpected = (text: string) => /ERR_FAILED|dynamically imported module/.test(text);
  problems.splice(0, Infinity, ...problems.filter((text) => !isExpected(text)));
});

const PARTS = [
  {
    address: 'play/stacker',
    chunk: 'app-stacker-stage',
    message: 'The game could not be loaded',
    part: (page: Page) => button(page, 'Start'),
  },
  {
    address: 'settings',
    chunk: 'app-settings-page',
    message: 'That page could not be loaded',
    part: (page: Page) => page.getByRole('heading', { name: 'Settings' }),
  },
  {
    address: 'settings',
    chunk: 'app-stacker-stage',
    message: 'keys could not be loaded',
    part: (page: Page) => page.getByRole('region', { name: 'Stacker' }),
  },
  {
    address: 'play/classic?autopilot=1',
    chunk: 'Autopilot speed',
    message: 'The autopilot’s panel could not be loaded',
    part: (page: Page) => button(page, 'Show path'),
  },
  {
    address: `watch?run=${golden('stacker').code}`,
    chunk: 'app-stacker-stage',
    message: 'needs a game that could not be loaded',
    part: viewer,
  },
  {
    address: `race?run=${golden('classic-slow').code}`,
    chunk: 'as snakeGhost',
    message: 'The ghost’s picture could not be loaded',
    part: (page: Page) => page.locator('app-ghost svg'),
  },
];

for (const { address, chunk, message, part } of PARTS) {
  test(`“${message}” has a Try again that works`, async ({ page }) => {
    await blockChunk(page, chunk);
    await page.goto(`./#/${address}`);
    await expectFailureThenRetry(page, message);
    await expect(part(page)).toBeVisible();
  });
}

test('Try again keeps the game while the site is out of reach, then opens the page asked for', async ({
  page,
}) => {
  await openGame(page, 'classic');
  await page.route('**', (route) => route.abort());
  await link(page, 'Settings').click();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('still out of reach');
  await expectPhase(page, 'ready');
  await expectFailureThenRetry(page, 'That page could not be loaded');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('without the result, the score is saved and the player can play again', async ({ page }) => {
  await blockChunk(page, 'Scores and wins');
  await openGame(page, SHORT_GAME);
  await page.keyboard.press('ArrowRight');
  await button(page, 'Play again').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowUp');
  await expectFailureThenRetry(page, 'The result could not be loaded');
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowUp');
  await expect(topTen(page).locator('tbody tr')).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('without the drawer, the links still show and the page is not inert', async ({ page }) => {
    await blockChunk(page, 'mat-sidenav-container');
    await openGame(page, 'classic');
    await button(page, 'Navigation').tap();
    await expect(link(page, 'Settings')).toBeAttached();
    await expect(page.locator('[inert]')).toHaveCount(0);
    await expectFailureThenRetry(page, 'navigation could not be loaded');
    await button(page, 'Navigation').tap();
    await expect(page.locator('mat-sidenav')).toBeVisible();
  });

  test('the pad has a Try again that works', async ({ page }) => {
    await blockChunk(page, 'app-on-screen-pad');
    await openGame(page, 'stacker');
    await expectFailureThenRetry(page, 'The pad could not be loaded');
    await button(page, 'Start').tap();
    await expect(button(page, 'Move left')).toBeVisible();
  });
});

test(
  'a worker that dies silently gives a message, and Try again offers the run',
  THOROUGH,
  async ({ page }) => {
    await openGame(page, ENDLESS);
    await page.keyboard.press('ArrowUp');
    await waitForTick(page, 3);
    await page.workers()[0]!.evaluate(() => void setTimeout(() => self.close()));
    await expect(page.getByRole('alert')).toContainText('It does not answer', { timeout: 30_000 });
    await button(page, 'Try again').click();
    await expectPhase(page, 'paused');
    expect(await tickOf(page)).toBeGreaterThanOrEqual(3);
  },
);
