/** Gamepads for a browser that has none. */
import type { Page } from '@playwright/test';

export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  leftBumper: 4,
  rightBumper: 5,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Puts each pad in this state, and waits until the page has had a frame in which to read them. */
export function setPads(page: Page, ...states: { down?: number[]; axes?: number[] }[]) {
  return page.evaluate(async (all) => {
    const pads = all.map(({ down = [], axes = [0, 0] }, index) => {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) }));
      return { index, axes, buttons };
    });
    Object.assign(navigator, { getGamepads: () => pads });
    dispatchEvent(new Event('gamepadconnected'));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, states);
}

/** Holds exactly these buttons of the only pad. */
export const holdPadButtons = (page: Page, ...down: number[]) => setPads(page, { down });
