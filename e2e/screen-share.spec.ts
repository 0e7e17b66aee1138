import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { button, expectPhase, openGame, scoreCanvas, TALL_PHONE } from './support/play';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

const boardBox = async (page: Page) => (await page.locator('table[mat-table]').boundingBox())!;

async function expectSteadyBoard(page: Page, startKey: string, leastShare: number) {
  await openGame(page, SHORT_GAME.replace('insane', 'slow'));
  const box = await boardBox(page);
  const { width, height } = page.viewportSize()!;
  expect((box.width * box.height) / (width * height)).toBeGreaterThanOrEqual(leastShare);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Start').click();
  await expectPhase(page, 'running');
  expect(await boardBox(page)).toEqual(box);

  await button(page, 'Pause').click();
  const banner = (await page.getByRole('heading', { name: 'Paused' }).boundingBox())!;
  expect(banner.x >= box.x + box.width || banner.y >= box.y + box.height).toBe(true);
  expect(await boardBox(page)).toEqual(box);

  await button(page, 'Resume').click();
  await expectPhase(page, 'running');
  await page.keyboard.press(startKey);
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
  // The board shakes at a crash.
  await expect.poll(() => boardBox(page)).toEqual(box);
  await expectAccessible(page);
}

test('Classic covers half of a desktop, in one place from ready to over', async ({ page }) => {
  await expectSteadyBoard(page, 'ArrowRight', 0.5);
  await openGame(page, 'retro');
  expect(await boardBox(page)).toMatchObject({ width: 625, height: 625 });
});

test.describe('on an upright phone', () => {
  test.use(TALL_PHONE);

  test('Classic covers 60%, in one place from ready to over', ({ page }) =>
    expectSteadyBoard(page, 'ArrowUp', 0.6));

  test('four scores keep their room above a narrow board', async ({ page }) => {
    await openGame(page, 'custom?width=8&height=40&opponents=3');
    await expect(scoreCanvas(page)).toHaveCount(4);
    for (const score of await scoreCanvas(page).all()) {
      const { width, height } = (await score.boundingBox())!;
      expect(width).toBeGreaterThan(64);
      expect(height).toBeGreaterThanOrEqual(36);
    }
  });
});
