/** Weighs the script and style that are fetched until Classic is playing. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILD_FOLDER } from './server';

export const FIRST_LOAD_BUDGET = 200_000;

/** The gzipped bytes of each file. */
export async function weighFirstLoad(page: Page, url: string): Promise<Record<string, number>> {
  const names = new Set<string>();
  page.context().on('request', (request) => names.add(basename(new URL(request.url()).pathname)));
  // The player presses a key at once, so whatever waits a second or more has not been fetched yet.
  await page.addInitScript(`{
    const start = setTimeout;
    window.setTimeout = (callback, ms = 0) => (ms < 1000 ? start(callback, ms) : 0);
  }`);
  await page.goto(`${url}#/play/classic?seed=7`);
  await page.locator('[data-phase="ready"]').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.locator('[data-phase="running"]').waitFor();
  const weigh = (name: string) => gzipSync(readFileSync(join(BUILD_FOLDER, name))).length;
  const files = [...names].filter((name) => /\.(js|css)$/.test(name));
  return Object.fromEntries(files.map((name) => [name, weigh(name)]));
}
