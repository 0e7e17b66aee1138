import type { Page } from '@playwright/test';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OFFLINE_COPY_BYTES } from '../src/app/shell/offline/room';
import { waitUntilKept } from './support/offline';
import { expectPhase } from './support/play';
import { BUILD_FOLDER, serveFolder } from './support/server';
import { expect, test, THOROUGH } from './support/test';

const SMALL_QUOTA = 400_000;
const UNGUARDED_WORKER = fileURLToPath(
  import.meta.resolve('@angular/service-worker/ngsw-worker.js'),
);

test.use({ serviceWorkers: 'allow' });

async function limitQuota(page: Page, url: string) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: SMALL_QUOTA });
}

async function install(page: Page, url: string) {
  await page.goto(url);
  await waitUntilKept(page);
}

/** Whether IndexedDB takes a quarter of the small quota. Random bytes, since it compresses values. */
function hasRoomForRuns(page: Page) {
  return page.evaluate(
    (size) =>
      new Promise<boolean>((resolve) => {
        const opening = indexedDB.open('room');
        opening.onupgradeneeded = () => opening.result.createObjectStore('bytes');
        opening.onerror = () => resolve(false);
        opening.onsuccess = () => {
          const writing = opening.result.transaction('bytes', 'readwrite');
          const bytes = Uint8Array.from({ length: size }, () => Math.random() * 256);
          writing.objectStore('bytes').put(bytes, 0);
          writing.oncomplete = () => resolve(true);
          writing.onabort = () => resolve(false);
        };
      }),
    SMALL_QUOTA / 4,
  );
}

const workerCount = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

async function expectCopyToGiveWay(page: Page) {
  await expect.poll(() => workerCount(page)).toBe(0);
  await page.reload();
  await expectPhase(page, 'ready');
  // A private window frees the room when the worker stops, which an attached debugger prevents.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await expect.poll(() => hasRoomForRuns(page)).toBe(true);
}

test('the offline copy, with its largest language, fits the room that is asked for it', () => {
  const { assetGroups } = JSON.parse(readFileSync(join(BUILD_FOLDER, 'ngsw.json'), 'utf8'));
  const [app, languages] = assetGroups.map(({ urls }: { urls: string[] }) =>
    urls.map((url) => statSync(join(BUILD_FOLDER, url)).size),
  );
  const bytes = app.reduce((sum: number, size: number) => sum + size, Math.max(...languages));
  expect(bytes).toBeLessThanOrEqual(OFFLINE_COPY_BYTES);
});

test('a quota that is too small for the offline copy is left to the runs', async ({ page }) => {
  const host = await serveFolder();
  await limitQuota(page, host.url);
  await page.addInitScript(() => {
    const { put } = Cache.prototype;
    Cache.prototype.put = function (...args) {
      const writing = put.apply(this, args);
      writing.catch(({ name }) => console.info(name));
      return writing;
    };
  });
  const refusal = page.waitForEvent('console', (line) => line.text() === 'QuotaExceededError');
  await page.goto(host.url);
  await refusal;
  await expect(page.getByRole('alert')).toContainText('out of storage space');
  await expectCopyToGiveWay(page);
  await host.close();
});

test('once the quota is used up, the site loads from the network and the copy gives way', async ({
  page,
}) => {
  const host = await serveFolder(BUILD_FOLDER, '/games/snake/');
  await install(page, host.url);
  await limitQuota(page, host.url);
  await page.reload();
  await expectPhase(page, 'ready');
  await expectCopyToGiveWay(page);
  await host.close();
});

test(
  'with the quota used up and the host gone, the copy stays and plays',
  THOROUGH,
  async ({ page }) => {
    const host = await serveFolder();
    await install(page, host.url);
    await limitQuota(page, host.url);
    await host.close();
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await expectPhase(page, 'ready');
    }
    expect(await workerCount(page)).toBe(1);
  },
);

test(
  'a browser that an unguarded worker has locked out gets back in',
  THOROUGH,
  async ({ page }, { outputDir }) => {
    cpSync(BUILD_FOLDER, outputDir, { recursive: true });
    cpSync(UNGUARDED_WORKER, join(outputDir, 'ngsw-worker.js'));
    const host = await serveFolder(outputDir);
    await install(page, host.url);
    await limitQuota(page, host.url);
    await expect(page.reload()).rejects.toThrow('ERR_FAILED');

    cpSync(BUILD_FOLDER, outputDir, { recursive: true });
    // The browser looks for a new worker a moment after a visit, so the visits are well apart.
    await expect(() => page.goto(host.url)).toPass({ intervals: [3000], timeout: 45_000 });
    await expectPhase(page, 'ready');
    await expectCopyToGiveWay(page);
    await host.close();
  },
);
