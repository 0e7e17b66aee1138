/** The `test` of these specs: it serves the production build to the project's browser. */
import { test as base } from '@playwright/test';
import { serveFolder } from '../support/server';
import type { Browser, Launcher } from './browser';
import { launchFirefox } from './firefox';
import { Tab } from './tab';
import { launchWebKit } from './webkit';

const LAUNCHERS: Record<string, Launcher> = { Firefox: launchFirefox, WebKit: launchWebKit };

export const test = base.extend<{ tab: Tab }, { engine: Browser | undefined }>({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use, { project }) => {
      const browser = await LAUNCHERS[project.name]?.();
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  tab: async ({ engine }, use, { project }) => {
    if (!engine) return base.skip(true, `${project.name} is not installed.`);
    // A port of its own gives each test empty storage.
    const site = await serveFolder();
    await use(new Tab(engine, site.url));
    await site.close();
  },
});

export { expect } from '@playwright/test';
