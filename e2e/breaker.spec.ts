import type { Page } from '@playwright/test';
import { startScript, type Driver } from './support/driver';
import { button, expectPhase, openGame, PHONE, scoreOf, tickOf, waitForTick } from './support/play';
import { expect, test } from './support/test';

const [WIDTH, HEIGHT] = [416, 600];

const actionCanvas = (page: Page) => page.locator('app-scene canvas').last();

/** The place on the page of a place in the arena. */
async function onPage(page: Page, x: number, y = 400) {
  const box = (await actionCanvas(page).boundingBox())!;
  return { x: box.x + (x * box.width) / WIDTH, y: box.y + (y * box.height) / HEIGHT };
}

async function moveMouse(page: Page, arenaX: number) {
  const { x, y } = await onPage(page, arenaX);
  await page.mouse.move(x, y);
}

/** The middle of the paddle as it is painted, in the arena's units. */
function paddleX(page: Page) {
  return actionCanvas(page).evaluate((canvas: HTMLCanvasElement, arenaWidth) => {
    const unit = canvas.width / arenaWidth;
    // Reading the game's own canvas again and again would move it off the graphics card.
    const copy = new OffscreenCanvas(canvas.width, 1).getContext('2d')!;
    copy.drawImage(canvas, 0, -Math.round(545 * unit));
    const opacities = copy.getImageData(0, 0, canvas.width, 1).data.filter((_, at) => at % 4 === 3);
    return (opacities.indexOf(255) + opacities.lastIndexOf(255) + 1) / 2 / unit;
  }, WIDTH);
}

async function expectPaddleAt(page: Page, x: number) {
  await expect.poll(async () => Math.abs((await paddleX(page)) - x)).toBeLessThan(3);
}

/** Moves the pointer away just after the next click, long before the launched ball is back. */
async function dodgeAfterClick(driver: Driver, { x, y }: { x: number; y: number }) {
  await new Promise((resolve) => addEventListener('pointerup', resolve, { once: true }));
  // A move in the tick of the launch would carry the ball along.
  for (let ticks = 0; ticks < 20; ticks++) await driver.nextTick();
  const move = { clientX: x, clientY: y, pointerType: 'mouse', isPrimary: true, bubbles: true };
  document.elementFromPoint(x, y)!.dispatchEvent(new PointerEvent('pointermove', move));
}

test('Breaker is played with the mouse from the start to a saved score', async ({ page }) => {
  await openGame(page, 'breaker?seed=1');
  await button(page, 'Start').click();
  await expectPhase(page, 'running');
  await button(page, 'Gifts').click();
  await expect(button(page, 'Gifts')).toHaveAttribute('aria-pressed', 'false');

  // Each ball breaks the lowest brick of one column, and comes down where the paddle no longer is.
  for (const spares of [5, 4, 3, 2, 1, 0]) {
    await expect(page.getByText(`Spare balls: ${spares}.`)).toBeAttached();
    await moveMouse(page, 80);
    const dodge = await startScript(page, dodgeAfterClick, await onPage(page, 380));
    await page.mouse.down();
    await page.mouse.up();
    await dodge.finished();
  }
  await expectPhase(page, 'over');

  expect(await scoreOf(page)).toBe(1 + 2 + 3 + 4 + 6 + 7);
  await expect(page.getByText('You lost your last ball.', { exact: true })).toBeVisible();
  const rows = page.getByRole('table', { name: 'Top 10' }).locator('tbody tr');
  await expect(rows).toHaveText([/1\s*Player\s*23/]);
});

test('the paddle follows the mouse before the start', async ({ page }) => {
  await openGame(page, 'breaker?seed=1');
  await moveMouse(page, 80);
  await expectPaddleAt(page, 80);
  await expectPhase(page, 'ready');
});

test("Breaker's keys move the paddle, launch, and switch gifts and sound", async ({ page }) => {
  await openGame(page, 'breaker?seed=1');
  await page.keyboard.down('ArrowLeft');
  await expectPaddleAt(page, 30);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  await expectPaddleAt(page, 386);
  await page.keyboard.up('ArrowRight');

  await page.keyboard.press('KeyG');
  await expect(button(page, 'Gifts')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('KeyG');
  await expect(button(page, 'Gifts')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('KeyS');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('Space');
  await expect.poll(() => scoreOf(page)).toBeGreaterThan(0);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test('a drag anywhere moves the paddle, and only a tap launches', async ({ page }) => {
    await openGame(page, 'breaker?seed=1');
    const devtools = await page.context().newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...touchPoints: { x: number; y: number }[]
    ) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

    const outside = (await page.getByText('Drag anywhere').boundingBox())!;
    await touch('touchStart', { x: 250, y: outside.y });
    await touch('touchMove', { x: 200, y: outside.y });
    await expectPhase(page, 'running');
    await waitForTick(page, 10);
    await touch('touchMove', await onPage(page, 80));
    await touch('touchEnd');
    await expectPaddleAt(page, 80);

    // A ball takes under 100 ticks to reach the bricks.
    await waitForTick(page, (await tickOf(page)) + 110);
    expect(await scoreOf(page)).toBe(0);
    await actionCanvas(page).tap();
    await expect.poll(() => scoreOf(page)).toBeGreaterThan(0);

    const pixelsPerPoint = await actionCanvas(page).evaluate(
      (canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth,
    );
    expect(pixelsPerPoint).toBeCloseTo(2, 1);
  });
});
