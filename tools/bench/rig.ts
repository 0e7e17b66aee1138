/** The browser and the served build that every measurement uses. */
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';

export interface Rig {
  readonly browser: Browser;
  readonly url: string;
}

/** One line of the benchmark's table. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly target: string;
  /** Null for a line that has no target. */
  readonly isMet: boolean | null;
}

const VIEWPORT = { width: 1280, height: 800 };
const PATIENCE_MS = 180_000;

/** Measures in a new browser profile. The service worker is kept out, as it caches only once. */
export async function withPage<Result>(
  { browser }: Rig,
  measure: (page: Page) => Promise<Result>,
  device: BrowserContextOptions = { viewport: VIEWPORT },
): Promise<Result> {
  const context = await browser.newContext({ ...device, serviceWorkers: 'block' });
  context.setDefaultTimeout(PATIENCE_MS);
  // tsx wraps named functions in this helper, which the page would otherwise lack.
  await context.addInitScript('globalThis.__name = (value) => value');
  try {
    return await measure(await context.newPage());
  } finally {
    await context.close();
  }
}

export function phaseIs(page: Page, phase: string): Promise<void> {
  return page.locator(`[data-phase="${phase}"]`).waitFor();
}

export async function openGame(
  page: Page,
  { url }: Rig,
  address: string,
  phase = 'ready',
): Promise<void> {
  await page.goto(`${url}#/play/${address}`);
  await phaseIs(page, phase);
}

export async function tickOf(page: Page): Promise<number> {
  return Number(
    await page.evaluate(() => document.querySelector('[data-tick]')?.getAttribute('data-tick')),
  );
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}
