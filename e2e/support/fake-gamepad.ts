/** A gamepad for a browser that has none. */
import type { Page } from '@playwright/test';

export const PAD = { a: 0, leftBumper: 4, down: 13, right: 15 };

/** Holds exactly these buttons, and waits until the page has had a frame in which to read them. */
export function holdPadButtons(page: Page, ...down: number[]) {
  return page.evaluate(async (pressed) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({
      pressed: pressed.includes(index),
    }));
    Object.assign(navigator, { getGamepads: () => [{ index: 0, axes: [0, 0], buttons }] });
    dispatchEvent(new Event('gamepadconnected'));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, down);
}
