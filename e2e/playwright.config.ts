import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, ensureBrowser } from '../tools/setup/browser.cjs';

/** Files about faults, hosts, screens and assistive tools. CI runs them after `npm test`. */
const CONDITIONS = [
  ...['accessibility', 'colours', 'screen-share', 'sideways'],
  ...['hosting', 'loading', 'quota'],
  ...['replays-resume', 'runs-faults', 'storage', 'storage-full'],
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  outputDir: 'results',
  projects: [
    { name: 'play', testIgnore: CONDITIONS },
    { name: 'conditions', testMatch: CONDITIONS },
  ],
  // Each takes the next file when it is free, so neither waits for the other.
  workers: 2,
  retries: 0,
  forbidOnly: !!process.env['CI'],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    // Only the offline tests need it, and filling its cache would slow the others.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: ensureBrowser(), args: BROWSER_FLAGS },
  },
});
