import type { Page } from '@playwright/test';
import { expectPhase, link, openGame } from './support/play';
import { expectTopTen } from './support/scores';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

// Each run is a single key, which starts the game, so no result depends on when it arrives.
const [SCORES_ONE, SCORES_NOTHING] = ['ArrowRight', 'ArrowLeft'];

async function runIntoWall(page: Page, key: string) {
  await expectPhase(page, 'ready');
  await page.keyboard.press(key);
  await expectPhase(page, 'over');
}

async function race(page: Page, keys: { ghost: string; player: string }) {
  await openGame(page, SHORT_GAME);
  await runIntoWall(page, keys.ghost);
  await link(page, 'Watch replay').click();
  await link(page, 'Race this replay').click();
  await runIntoWall(page, keys.player);
}

test('a race is won by scoring more than the ghost', async ({ page }) => {
  await race(page, { ghost: SCORES_NOTHING, player: SCORES_ONE });
  await expect(page.getByText('You beat the ghost, 1 to 0!')).toBeVisible();
  await expectTopTen(page, ['1 Player 1']);
});

test('a race is tied by matching the ghost, and both runs keep their scores', async ({ page }) => {
  await race(page, { ghost: SCORES_ONE, player: SCORES_ONE });
  await expect(page.getByText('You matched the ghost’s 1.')).toBeVisible();
  await expectTopTen(page, ['1 Player 1', '2 Player 1']);
});
