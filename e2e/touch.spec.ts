import { withSettings } from './support/settings';
import { touchAt } from './support/finger';
import { button, expectPhase, openGame, PHONE } from './support/play';
import { ENDLESS, expectHeading } from './support/snake';
import { expect, test } from './support/test';

test.describe('on a phone', () => {
  test.use(PHONE);
  // These go by the table's rows and columns. A turned board has tests of its own.
  test.beforeEach(({ page }) => withSettings(page, { turnBoard: false, hasSteered: true }));

  test('swipes register as the finger moves, chain without lifting, and scroll nothing', async ({
    page,
  }) => {
    await openGame(page, ENDLESS);
    await expect(page.getByText('Swipe anywhere to steer.')).toBeVisible();
    await expect(page.locator('kbd').first()).toBeHidden();
    const finger = await touchAt(page, 180, 340);
    await finger.move(0, 80);
    await expectHeading(page, 'down');
    await finger.move(-80, 0);
    await expectHeading(page, 'left');
    await finger.lift();
    expect(
      await page.evaluate(() => [
        scrollY,
        document.querySelector('main')!.scrollTop,
        visualViewport!.scale,
      ]),
    ).toEqual([0, 0, 1]);
  });

  test('a swipe may begin on the toolbar, and after a diagonal', async ({ page }) => {
    await openGame(page, ENDLESS);
    const finger = await touchAt(page, 120, 24);
    await finger.move(120, 120);
    await finger.move(0, -60);
    await expectHeading(page, 'up');
    await finger.lift();
    await expect(page.locator('app-toolbar')).toHaveCSS('touch-action', 'none');
  });

  test('Pause works while another finger rests on the board', async ({ page }) => {
    await openGame(page, ENDLESS);
    await button(page, 'Start').tap();
    const { x, y } = (await button(page, 'Pause').boundingBox())!;
    const [resting, tapping] = [
      { id: 0, x: 60, y: 200 },
      { id: 1, x: x + 40, y: y + 20 },
    ];
    const session = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ['touchStart', [resting]],
      ['touchStart', [resting, tapping]],
      ['touchEnd', [tapping]],
    ] as const) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
    }
    await expectPhase(page, 'paused');
  });

  test('held sideways, two players’ pads are on their own sides and fit a thumb', async ({
    page,
  }) => {
    await page.goto('./#/settings');
    await page.getByRole('switch', { name: 'On-screen pad' }).tap();
    await page.setViewportSize({ width: 640, height: 360 });
    await openGame(page, `${ENDLESS}&players=2&crash=stop`);
    await button(page, 'Start').tap();
    await expectPhase(page, 'running');
    const one = (await button(page, 'Player 1 right').boundingBox())!;
    const two = (await button(page, 'Player 2 left').boundingBox())!;
    const board = (await page.locator('table[mat-table]').boundingBox())!;
    expect(one.x + one.width).toBeLessThan(board.x);
    expect(two.x).toBeGreaterThan(board.x + board.width);
    expect(Math.min(one.width, one.height, two.width, two.height)).toBeGreaterThanOrEqual(44);
  });

  test('two players have half of the screen each', async ({ page }) => {
    await openGame(page, 'custom?players=2&tick=60&seed=7');
    const finger = await touchAt(page, 260, 300);
    await finger.move(60, 0);
    await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();
  });

  test('the on-screen pad steers, and opening the drawer pauses', async ({ page }) => {
    await page.goto('./#/settings');
    await page.getByRole('switch', { name: 'On-screen pad' }).tap();
    await openGame(page, ENDLESS);
    await button(page, 'Start').tap();
    await button(page, 'Steer up').tap();
    await expectHeading(page, 'up');
    await button(page, 'Navigation').tap();
    await expectPhase(page, 'paused');
    await page.getByRole('navigation').getByRole('link', { name: 'Coins' }).tap();
    await button(page, 'Start').tap();
    await expect(page.getByRole('navigation')).toBeHidden();
  });
});
