import type { Page } from '@playwright/test';

/** A finger on the screen, through the browser's own touch handling. */
export async function touchAt(page: Page, x: number, y: number) {
  const session = await page.context().newCDPSession(page);
  const at = { x, y };
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
  return {
    async move(dx: number, dy: number) {
      for (let part = 0; part < 4; part++) {
        Object.assign(at, { x: at.x + dx / 4, y: at.y + dy / 4 });
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at] });
      }
    },
    lift: () => session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  };
}

/** Pixels to the right, pixels down, and the milliseconds that it takes. */
export type Stroke = readonly [dx: number, dy: number, ms: number];

/** Lands, makes the strokes and lifts. Its events carry their own times, so a slow machine slows no flick. */
export async function gestureAt(page: Page, x: number, y: number, ...strokes: Stroke[]) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd') =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: type === 'touchEnd' ? [] : [{ x, y }],
    });
  await send('touchStart');
  for (const [dx, dy, ms] of strokes) {
    for (let part = 0; part < 4; part++) {
      [x, y, timestamp] = [x + dx / 4, y + dy / 4, timestamp + ms / 4000];
      await send('touchMove');
    }
  }
  await send('touchEnd');
}
