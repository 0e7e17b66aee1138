import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_LOAD_BUDGET, weighFirstLoad } from './support/first-load';
import { sayIn } from './support/languages';
import { followLink } from './support/navigation';
import { waitUntilKept } from './support/offline';
import { button, expectPhase } from './support/play';
import { BUILD_FOLDER, serveFolder } from './support/server';
import { ENDLESS } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

test('Classic is playing within its budget of script and style', async ({ page, site }) => {
  const files = await weighFirstLoad(page, site);
  expect(Object.keys(files).some((name) => name.startsWith('worker-'))).toBe(true);
  expect(Object.values(files).reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(
    FIRST_LOAD_BUDGET,
  );
});

test('Classic’s first load has no mechanic, other page or icon of theirs', async ({
  page,
  site,
}) => {
  const first = Object.keys(await weighFirstLoad(page, site));
  const scripts = readdirSync(BUILD_FOLDER).filter((name) => name.endsWith('.js'));
  for (const text of [
    'poisonEaten',
    'Flasks of poison',
    'Nothing here',
    'beatsPerMinute',
    'mdi-ghost',
    'mdi-pin',
  ]) {
    const holders = scripts.filter((name) =>
      readFileSync(join(BUILD_FOLDER, name), 'utf8').includes(text),
    );
    expect(holders, text).not.toEqual([]);
    expect(
      holders.filter((name) => first.includes(name)),
      text,
    ).toEqual([]);
  }
});

test('the page allows no inline script, and a breach would fail any test', async ({
  page,
  problems,
}) => {
  await page.goto('./#/menu');
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'self.ran = 1' }));
    return 'ran' in window;
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => problems).toEqual([expect.stringContaining('Content Security Policy')]);
  problems.length = 0;
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit under a sub-path, every game plays with the host gone', async ({
    page,
    context,
    problems,
  }) => {
    const host = await serveFolder(BUILD_FOLDER, '/games/snake/');
    const requests: string[] = [];
    context.on('request', (request) => requests.push(request.url()));
    await page.goto(host.url);
    await expectPhase(page, 'ready');
    const { errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    await waitUntilKept(page);
    expect(requests.filter((url) => url.includes('/locale/'))).toEqual([]);
    expect(problems).toEqual([]);
    await host.close();

    await page.goto(`${host.url}#/settings`);
    await page.reload();
    const links = page.getByRole('navigation').locator('a[href*="/play/"]');
    await expect(links.first()).toBeVisible();
    for (const link of await links.all()) {
      await followLink(page, link);
      await button(page, 'Start').click();
      await expectPhase(page, 'running');
    }
  });

  test('the chosen language works with the host gone', async ({ page }) => {
    const host = await serveFolder();
    await page.goto(`${host.url}?lang=pl#/settings`);
    await waitUntilKept(page, './locale/pl.json');
    await host.close();
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(sayIn('pl')('Settings'));
  });

  test(
    'an update is offered between games, and never during one',
    THOROUGH,
    async ({ page }, { outputDir }) => {
      cpSync(BUILD_FOLDER, outputDir, { recursive: true });
      const host = await serveFolder(outputDir);
      await page.goto(`${host.url}#/play/${ENDLESS}`);
      await waitUntilKept(page);
      const manifest = join(outputDir, 'ngsw.json');
      writeFileSync(
        manifest,
        JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), timestamp: 1 }),
      );

      await page.reload();
      await expect(button(page, 'Update')).toBeVisible();
      await page.keyboard.press('ArrowUp');
      await expectPhase(page, 'running');
      await expect(button(page, 'Update')).toBeHidden();
      await page.getByRole('link', { name: 'All games' }).click();
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
      await expect(page.getByRole('heading', { name: 'Pick a game' })).toBeVisible();
      await page.close();
      await host.close();
    },
  );
});
