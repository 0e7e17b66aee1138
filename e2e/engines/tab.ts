/** The app in a browser, through its stable hooks. Whatever needs the page to be ready waits for it. */
import { expect } from '@playwright/test';
import { createDriver, type Script } from '../support/driver';
import type { Browser } from './browser';

export class Tab {
  constructor(
    readonly browser: Browser,
    private readonly site: string,
  ) {}

  /** Loads the app anew, so that nothing of the page before can be taken for the new one. */
  async open(address: string) {
    await this.browser.open('about:blank');
    await this.browser.open(`${this.site}#/${address}`);
  }

  /** Moves within the loaded app, by way of the menu, so that the game before is gone. */
  async goTo(address: string) {
    await this.browser.evaluate(`void (location.hash = '#/menu')`);
    await expect
      .poll(() => this.browser.evaluate(`!document.querySelector('[data-tick]')`))
      .toBe(true);
    await this.browser.evaluate(`void (location.hash = ${JSON.stringify(`#/${address}`)})`);
  }

  /** Runs a script inside the page: see `driver.ts`. */
  run<Argument, Result>(script: Script<Argument, Result>, argument?: Argument) {
    const call = `(${script})((${createDriver})(), ${JSON.stringify(argument)})`;
    return this.browser.evaluate(call) as Promise<Result>;
  }

  async expectPhase(phase: string) {
    await expect.poll(() => this.run(async (driver) => driver.phase())).toBe(phase);
  }

  async click(xpath: string) {
    await expect(() => this.browser.click(xpath)).toPass({ timeout: 30_000 });
  }

  clickButton(name: string) {
    return this.click(`//button[normalize-space()="${name}"]`);
  }

  /** Each row of the top ten, as "rank name points". */
  topTen() {
    return this.run(async () => {
      const tables = [...document.querySelectorAll('table')];
      const table = tables.find(({ caption }) => caption?.textContent.trim() === 'Top 10');
      return Array.from(table?.tBodies[0]?.rows ?? [], ({ cells }) =>
        [0, 1, 2].map((at) => cells[at]?.textContent.trim()).join(' '),
      );
    });
  }
}
