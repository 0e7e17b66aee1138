import { idOf } from '@games/snake/core/mechanic';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { expect, test } from './support/test';

test('every mechanic has a small, square picture', async ({ request }) => {
  for (const id of MIXABLE_MECHANICS.map(idOf)) {
    const picture = await request.get(`./pictures/mechanics/${id.replace('=', '-')}.svg`);
    const svg = await picture.text();
    expect.soft(svg, id).toMatch(/^<svg [^>]*viewBox=.0 0 96 96/);
    expect.soft(svg.length, id).toBeLessThan(4000);
  }
});

test('flip and arrows are mixed, and steer a snake that is left alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/custom?width=12&height=9&flip=1');
  // A mechanic's art goes with it, so that it cannot spill into the next game.
  const food = page.locator('td[data-cell="food"]');
  await expect(food).toHaveCSS('background-size', /64% 64%/);
  await page.getByRole('switch', { name: 'Flip' }).click();
  await expect(food).not.toHaveCSS('background-size', /64% 64%/);

  await page.getByRole('switch', { name: 'Flip' }).click();
  await expect(page).toHaveURL(/flip=1$/);
  await page.getByRole('switch', { name: 'Arrows' }).click();
  await expect(page).toHaveURL(/#\/custom\?width=12&height=9&flip=1&arrows=1$/);

  await page.emulateMedia({ reducedMotion: null });
  await page.goto('./#/play/custom?width=12&height=9&flip=1&arrows=1&seed=231');
  const area = page.locator('[data-phase]');
  await expect(area).toHaveAttribute('data-phase', 'ready');
  await expect(area).toContainText(/Each food swaps your head and tail\. *Food leaves arrows/);

  // With this seed one key plays the whole game. The snake eats at (7, 4) and flips, eats at (0, 4)
  // and flips back, and is turned up into the edge by the arrow that its first food left.
  await page.keyboard.press('ArrowRight');
  await expect(area).toHaveAttribute('data-phase', 'over');

  const cell = (x: number, y: number) => area.locator('tr[mat-row]').nth(y).locator('td').nth(x);
  await expect(area.getByRole('img', { name: /^Score 2/ })).toBeVisible();
  await expect(cell(7, 0)).toHaveAttribute('data-cell', 'head');
  await expect(cell(7, 4)).toHaveAttribute('data-cell', 'empty');
  await expect(cell(7, 4)).toHaveAttribute('data-floor', 'arrow-up');
  await expect(cell(0, 4)).toHaveAttribute('data-floor', 'arrow-right');
  await expect(area.locator('td[data-floor]')).toHaveCount(2);
});
