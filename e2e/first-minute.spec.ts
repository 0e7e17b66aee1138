import { touchAt } from './support/finger';
import { button, expectPhase, openGame, TALL_PHONE, tickOf } from './support/play';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

test('a new player’s snake waits after Start until a key steers it, and only that once', async ({
  page,
}) => {
  await openGame(page, SHORT_GAME);
  const lesson = page.locator('app-steering-lesson');
  await expect(lesson).toContainText('↑←↓→');
  await button(page, 'Start').click();
  await expect(lesson).toContainText('Press a direction to go!');
  // One round of the lesson's keys is many times as long as the way to the wall.
  await lesson
    .locator('span')
    .first()
    .evaluate((key) => new Promise((done) => key.addEventListener('animationiteration', done)));
  expect(await tickOf(page)).toBe(0);

  await page.keyboard.press('ArrowRight');
  await expectPhase(page, 'over');
  await page.reload();
  await expectPhase(page, 'ready');
  await expect(lesson).toHaveCount(0);
  await button(page, 'Start').click();
  await expectPhase(page, 'over');
});

test.describe('on a phone', () => {
  test.use(TALL_PHONE);

  test('a record is celebrated, an equal score is not, and a tap on the board plays again', async ({
    page,
  }) => {
    const playToTheWall = async () => {
      const finger = await touchAt(page, 200, 400);
      await finger.move(0, -80);
      await finger.lift();
      await expect(button(page, 'Play again')).toBeFocused();
    };
    const result = page.locator('app-result');
    await openGame(page, SHORT_GAME);
    await expect(page.getByText('Swipe to steer')).toBeVisible();
    await playToTheWall();
    await expect(result).toContainText(/^\s*Score 1\s*New best!/);
    await expect(page.locator('app-confetti')).toBeAttached();

    await page.touchscreen.tap(100, 300);
    await expectPhase(page, 'ready');
    await playToTheWall();
    await expect(result).toContainText('High score 1');
    await expect(result).not.toContainText('New best!');
    await expect(page.locator('app-confetti')).toHaveCount(0);

    await expect(button(page, 'Export')).not.toBeInViewport();
    await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
    const finger = await touchAt(page, 30, 800);
    await finger.move(0, -400);
    await finger.lift();
    await expect(button(page, 'Export')).toBeInViewport();
  });

  test('the result keeps clear of a crash at the bottom', async ({ page }) => {
    await openGame(page, SHORT_GAME);
    await page.keyboard.press('ArrowDown');
    await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
    const panel = page.locator('.panel');
    await panel.evaluate((element) => Promise.all(element.getAnimations().map((a) => a.finished)));
    const head = (await page.locator('td[data-cell="head"]').boundingBox())!;
    expect((await panel.boundingBox())!.y).toBeGreaterThan(head.y + head.height / 2);
  });
});
