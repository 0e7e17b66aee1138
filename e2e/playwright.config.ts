import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, ensureBrowser } from '../tools/setup/browser.cjs';

/** These play little, and only in ways that a slow moment cannot spoil. */
const ABOUT_PAGES =
  /(accessibility|backup|browsers|colours|editor|files|hosting|launcher|links|loading|mixer|quota|records|runs-\w+|scores|storage|storage-full|styles|worlds)\.spec\.ts/;

export default defineConfig({
  outputDir: 'results',
  workers: 2,
  // Tests that steer against the clock take turns, so that they do not compete for the processor.
  projects: [
    { name: 'play', testIgnore: ABOUT_PAGES, workers: 1 },
    { name: 'pages', testMatch: ABOUT_PAGES, workers: 1 },
  ],
  retries: 0,
  forbidOnly: !!process.env['CI'],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    // Only the offline tests need it, and filling its cache would slow the others.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: ensureBrowser(), args: BROWSER_FLAGS },
  },
});
