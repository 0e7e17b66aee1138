/** The `test` that every spec uses: it serves the production build and fails on any page error. */
import { test as base, expect, type BrowserContext } from '@playwright/test';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const BUILD_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));

function collectProblems(context: BrowserContext, problems: string[]) {
  context.on('weberror', (error) => problems.push(String(error.error())));
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
}

export const test = base.extend<
  {
    /** Uncaught errors and console errors. A test that expects some takes them out. */
    problems: string[];
    /** Opens another browser profile, with storage of its own. */
    freshContext: () => Promise<BrowserContext>;
  },
  { site: string }
>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const server = createServer(sirv(BUILD_FOLDER));
      await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      collectProblems(context, problems);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  freshContext: async ({ browser, problems }, use) => {
    const opened: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      collectProblems(context, problems);
      opened.push(context);
      return context;
    });
    await Promise.all(opened.map((context) => context.close()));
  },
});

export { expect };
