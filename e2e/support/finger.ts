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
