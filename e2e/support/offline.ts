import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_FOLDER } from './server';
import { expect } from './test';

/** Waits until the service worker has the app's files, and any further ones. */
export async function waitUntilKept(page: Page, ...more: string[]) {
  const { assetGroups } = JSON.parse(readFileSync(join(BUILD_FOLDER, 'ngsw.json'), 'utf8'));
  // They are fetched in order, so looking from the end seldom takes more than one try.
  const isKept = async (files: string[]) => {
    for (const file of files.toReversed()) if (!(await caches.match(file))) return false;
    return true;
  };
  const files = [...assetGroups[0].urls, ...more];
  await expect.poll(() => page.evaluate(isKept, files), { timeout: 60_000 }).toBe(true);
}
