/** The `test` that every spec uses: it serves the production build and fails on any page error. */
import { test as base, expect, type BrowserContext } from '@playwright/test';
import { serveCachedBuild } from './server';

const OWN_HOSTS = ['127.0.0.1', 'localhost', ''];

/** Chromium reports a breach of the Content-Security-Policy as a console error. */
function collectProblems(context: BrowserContext, problems: string[]) {
  context.on('request', (request) => {
    if (!OWN_HOSTS.includes(new URL(request.url()).hostname)) problems.push(request.url());
  });
  context.on('weberror', (error) => problems.push(String(error.error())));
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
}

export const test = base.extend<
  {
    /** Errors, and requests to other hosts. A test that expects some takes them out. */
    problems: string[];
    /** Opens another browser profile, with storage of its own. */
    freshContext: () => Promise<BrowserContext>;
  },
  { site: string }
>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const site = await serveCachedBuild();
      await use(site.url);
      await site.close();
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

/** Marks a long test of a rare case, which `npm run e2e` runs and `npm test` has no time for. */
export const THOROUGH = { tag: '@thorough' };

export { expect };
