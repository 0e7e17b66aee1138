import type { Page } from '@playwright/test';
import { countChanged, luminancesOf } from './support/pixels';
import { expectPhase, openGame } from './support/play';
import { expect, test } from './support/test';

test.use({ viewport: { width: 720, height: 480 } });

const board = (page: Page) => page.locator('app-snake-board');
const cell = (page: Page, kind: string) => page.locator(`td[data-cell="${kind}"]`);

/** Counts the animation frames that the layer's worker asks for, from now on. */
async function watchLayerFrames(page: Page) {
  await expect(board(page)).toHaveClass(/layered/);
  const counter = await page.workers()[1]!.evaluateHandle(() => {
    const seen = { frames: 0, isWaiting: false };
    const request = self.requestAnimationFrame.bind(self);
    self.requestAnimationFrame = (callback) => {
      seen.frames++;
      seen.isWaiting = true;
      return request((time) => {
        seen.isWaiting = false;
        callback(time);
      });
    };
    return seen;
  });
  return () => counter.jsonValue();
}

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`a snake that crashes comes to rest (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, 'custom?width=8&height=8&seed=7');
    const seen = await watchLayerFrames(page);
    await page.keyboard.press('ArrowUp');
    await expectPhase(page, 'over');
    await expect.poll(async () => (await seen()).isWaiting).toBe(false);
    // The game has five ticks at most, and without motion each is painted once.
    expect((await seen()).frames > 10).toBe(reducedMotion === 'no-preference');
  });
}

test('a skin and a food are chosen by picture or by key, previewed and kept', async ({ page }) => {
  await page.goto('./#/settings');
  const skins = page.getByRole('group', { name: 'Skin' });
  await expect(skins.getByRole('radio', { disabled: false })).toHaveCount(12);
  await expect(skins.getByRole('radio', { disabled: true })).toHaveCount(8);
  await page.getByRole('radio', { name: 'Banana' }).check();
  await page.getByRole('radio', { name: 'Classic', exact: true }).press('ArrowRight');
  await expect(page.getByRole('img', { name: 'the Tiger skin, with Banana' })).toBeVisible();
  await page.reload();
  await openGame(page, 'classic?seed=7');
  await expect(cell(page, 'head')).toHaveCSS('color', 'rgb(255, 171, 46)');
  await expect(cell(page, 'food')).toHaveCSS('background-image', /ffdc3a/);
});

test('the cells draw the snake when the layer cannot be loaded', async ({ page, problems }) => {
  let asked = 0;
  await page.route('**/worker-*.js', (route) => (asked++ ? route.abort() : route.continue()));
  await openGame(page, 'classic?seed=7');
  await expect.poll(() => asked).toBe(2);
  const [head, ground] = [cell(page, 'head'), cell(page, 'empty').first()];
  expect(countChanged(await luminancesOf(head), await luminancesOf(ground))).toBeGreaterThan(20);
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'over');
  await expect(board(page)).not.toHaveClass(/layered/);
  problems.splice(0, Infinity, ...problems.filter((text) => !text.includes('ERR_FAILED')));
});
