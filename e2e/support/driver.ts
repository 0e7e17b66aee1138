/**
 * Runs a script inside the page, where it answers a tick before the next one comes. A key sent from
 * the test's own process can arrive ticks late on a busy machine.
 */
import type { JSHandle, Page } from '@playwright/test';

/** What a script may use: the stable hooks and DOM events, and nothing of the app's own. */
export type Driver = ReturnType<typeof createDriver>;

/** It is sent to the page as source text, so it can use nothing from outside its own body. */
export type Script<Argument, Result> = (driver: Driver, argument: Argument) => Promise<Result>;

export function createDriver() {
  const hooks = () => document.querySelector<HTMLElement>('[data-phase]')?.dataset;
  const scoreLabel = () =>
    document.querySelector('canvas[role="img"][aria-label^="Score"]')?.getAttribute('aria-label');
  /** A busy machine can hold a page up until its game pauses itself. */
  const resumeIfFrozen = () => {
    if (document.querySelector('app-pause-banner')?.textContent.includes('froze'))
      document.querySelector<HTMLElement>('app-phase-buttons button')!.click();
  };
  return {
    phase: () => hooks()?.['phase'],
    tick: () => Number(hooks()?.['tick']),
    score: () => Number(scoreLabel()?.match(/\d+/)?.[0] ?? 0),

    /** The cells whose `data-cell` has this value, in reading order. */
    find: (value: string) =>
      Array.from(
        document.querySelectorAll<HTMLTableCellElement>(`[data-phase] td[data-cell="${value}"]`),
        (cell) => ({ x: cell.cellIndex, y: cell.closest('tr')!.sectionRowIndex }),
      ),

    press(code: string) {
      for (const type of ['keydown', 'keyup']) {
        const event = new KeyboardEvent(type, { code, bubbles: true, cancelable: true });
        document.activeElement!.dispatchEvent(event);
      }
    },

    /** Resolves in the same task as the change to the page that meets the condition. */
    until: (isMet: () => boolean) =>
      new Promise<void>((resolve) => {
        const check = () => {
          if (!isMet()) return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(check);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        check();
      }),

    async nextTick() {
      const tick = this.tick();
      await this.until(() => {
        resumeIfFrozen();
        return this.tick() !== tick || this.phase() === 'over';
      });
      if (this.tick() === tick) throw new Error(`The game ended early, at tick ${tick}`);
    },
  };
}

/** Starts a script without waiting for its end, so that the test can then do what it waits for. */
export async function startScript<Argument, Result>(
  page: Page,
  script: Script<Argument, Result>,
  argument: Argument,
) {
  const driver = await page.evaluateHandle(createDriver);
  const inPage: JSHandle = await page.evaluateHandle(`(${String(script)})`);
  const running = await page.evaluateHandle(
    ([run, ...parameters]) => ({ result: run(...parameters) as Promise<Result> }),
    [inPage, driver, argument as unknown] as const,
  );
  return { finished: () => running.evaluate(({ result }) => result) };
}

export async function runScript<Argument, Result>(
  page: Page,
  script: Script<Argument, Result>,
  argument: Argument,
) {
  return (await startScript(page, script, argument)).finished();
}
