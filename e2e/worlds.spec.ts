/** Each game's world, the menu that shows them, and where a returning player lands. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawPictures } from '../tools/pictures/pictures';
import { expectAccessible } from './support/axe';
import { button, expectPhase, openGame, pauseGame, tickOf, waitForTick } from './support/play';
import { BUILD_FOLDER } from './support/server';
import { withSettings } from './support/settings';
import { expect, test } from './support/test';

const field = (page: Page) => page.locator('app-arena .field');

test('the pictures are those of today’s worlds (npm run pictures)', async () => {
  for (const [name, text] of await drawPictures())
    expect(readFileSync(join(BUILD_FOLDER, 'pictures', name), 'utf8') === text, name).toBe(true);
});

test('a game has its own world from the first frame, until a theme is chosen', async ({ page }) => {
  await withSettings(page, { boardTheme: 'garden' });
  await page.addInitScript(() => {
    const seen = new Set<string>();
    const look = () => {
      const shell = document.querySelector('app-shell');
      const scenery = shell && getComputedStyle(shell).backgroundImage;
      if (scenery?.includes('url')) sessionStorage['sceneries'] = seen.add(scenery).size;
      requestAnimationFrame(look);
    };
    look();
  });
  await openGame(page, 'coins');
  await expect(field(page)).toHaveCSS('background-color', 'rgb(12, 74, 148)');
  await expect(field(page)).toHaveCSS('--board-pattern', /svg/);
  await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute('content', '#a8f0fa');
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem('sceneries'))).toBe('1');

  await page.goto('./#/settings');
  await expect(page.getByRole('radio', { name: 'Each game’s own' })).toBeChecked();
  await page.getByRole('radio', { name: 'Garden' }).check();
  await page.reload();
  await openGame(page, 'coins');
  await expect(field(page)).toHaveCSS('background-color', 'rgb(18, 48, 31)');
});

test('the menu goes on with an unfinished game, and the bare address opens it', async ({
  page,
}) => {
  await page.goto('./#/menu');
  const keepPlaying = page.getByRole('button', { name: 'Keep playing' });
  const computer = page.getByRole('link', { name: 'Play the computer' });
  await expect(computer).toBeVisible();
  await expect(keepPlaying).toBeHidden();
  await computer.click();
  await expectPhase(page, 'ready');
  const address = page.url();
  await page.keyboard.press('ArrowUp');
  await waitForTick(page, 2);
  await pauseGame(page);
  const tick = await tickOf(page);

  await page.goto('./#/menu');
  await expect(keepPlaying).toContainText(/Custom, score \d/);
  await expectAccessible(page);
  await keepPlaying.click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await tickOf(page)).toBe(tick);

  await openGame(page, 'siege');
  await page.goto('./');
  await expectPhase(page, 'paused');
  const parametersOf = (url: string) => url.split(/[?&]/).sort();
  expect(parametersOf(page.url())).toEqual(parametersOf(address));
});
