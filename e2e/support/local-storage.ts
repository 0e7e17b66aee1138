/** Real faults of localStorage, and the shortest game that gives it something to store. */
import type { Page } from '@playwright/test';
import { expectPhase, openGame } from './play';
import { SHORT_GAME } from './snake';

export async function scoreOnePoint(page: Page, address = SHORT_GAME) {
  await openGame(page, address);
  await page.keyboard.press('ArrowRight');
  await expectPhase(page, 'over');
}

/** Makes localStorage throw from the next load on, as it does where site data is forbidden. */
export async function blockStorage(page: Page) {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
}

/** Uses up the browser's own quota, and returns the way to free it again. */
export async function fillStorage(page: Page) {
  await page.evaluate(() => {
    let length = 0;
    for (let step = 2 ** 22; step >= 1; step /= 2) {
      try {
        localStorage.setItem('filler', 'x'.repeat(length + step));
        length += step;
      } catch {
        // It did not fit. The next step is half the size.
      }
    }
  });
  return () => page.evaluate(() => localStorage.removeItem('filler'));
}
