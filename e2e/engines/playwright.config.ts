/** Playwright only runs these tests. It cannot drive a system's own Firefox or WebKit. */
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.engines.ts',
  outputDir: '../results/engines',
  workers: 1,
  forbidOnly: !!process.env['CI'],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [{ name: 'Firefox' }, { name: 'WebKit' }],
});
