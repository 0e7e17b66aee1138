import { EVERY_GAME } from './support/games';
import { contrastOf } from './support/pixels';
import { expectPhase } from './support/play';
import { expect, test, THOROUGH } from './support/test';

test.use({ viewport: { width: 720, height: 480 } });

test('on a slow device, every board is bare until its first frame', THOROUGH, async ({ page }) => {
  let workerMayLoad = Promise.resolve();
  await page.context().route('**/worker-*.js', async (route) => {
    await workerMayLoad;
    await route.continue();
  });
  const field = page.locator('app-arena .field');

  for (const address of EVERY_GAME) {
    let loadWorker!: () => void;
    workerMayLoad = new Promise((resolve) => (loadWorker = resolve));
    const asked = page.context().waitForEvent('request', (sent) => sent.url().includes('/worker-'));
    await page.goto(`./#/play/${address}`);
    await asked;
    await expect(page.locator('app-play-area:not([data-phase])')).toBeVisible();
    expect(await contrastOf(field), address).toBe(1);

    loadWorker();
    await expectPhase(page, 'ready');
    await expect.poll(() => contrastOf(field), address).toBeGreaterThan(3);
  }
});
