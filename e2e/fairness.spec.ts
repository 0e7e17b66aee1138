import { asPractisedPlayer } from './support/settings';
import { button, expectPhase, link, openGame, playArea, tickOf } from './support/play';
import { golden, openReplay } from './support/replays';
import { expect, test } from './support/test';

test('a maze refuses a first key into a wall, and Start has room ahead', async ({ page }) => {
  await asPractisedPlayer(page);
  await openGame(page, 'custom?maze=cross&tick=25&seed=1');
  await page.keyboard.press('ArrowUp');
  await button(page, 'Start').click();
  await expectPhase(page, 'over');
  expect(await tickOf(page)).toBeGreaterThan(3);
});

test('standing still loses to the computer, and the result says who did', async ({ page }) => {
  await asPractisedPlayer(page);
  await openGame(page, 'custom?opponents=1&strength=easy&crash=stop&seed=1');
  await expect(playArea(page).getByText('Stand still for 3 seconds')).toBeVisible();
  await button(page, 'Start').click();
  await expect(page.getByRole('heading', { name: 'Bot wins!' })).toBeVisible({ timeout: 15_000 });
  await expect(playArea(page).getByText('You stood still for 3 seconds.')).toBeVisible();
});

test('a run whose start has since changed is watched, and not raced', async ({ page }) => {
  await openReplay(page, golden('custom-cross').code);
  await expect(page.getByText('It was played under earlier rules.')).toBeVisible();
  await expect(link(page, 'Race this replay')).toHaveCount(0);
});
