import type { Page } from '@playwright/test';
import { expectPhase, openGame, PHONE } from './support/play';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

/** Notes each oscillator's pitch, each buzz, and the limiter, which shows that the synthesiser has loaded. */
async function listen(page: Page) {
  const heard = { pitches: [] as number[], buzzes: [] as number[][], isReady: false };
  await page.exposeFunction('noteReady', () => (heard.isReady = true));
  await page.exposeFunction('notePitch', (hertz: number) => heard.pitches.push(Math.round(hertz)));
  await page.exposeFunction('noteBuzz', (pattern: number[]) => heard.buzzes.push(pattern));
  await page.addInitScript(`{
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notePitch(this.frequency.value);
      start.call(this, when);
    };
    window.WaveShaperNode = new Proxy(WaveShaperNode, {
      construct: (Node, args) => noteReady() && new Node(...args),
    });
    const vibrate = navigator.vibrate.bind(navigator);
    navigator.vibrate = (pattern) => noteBuzz(pattern) && vibrate(pattern);
  }`);
  return heard;
}

test('music is off at first, gives a sample, and then plays in a game', async ({ page }) => {
  const heard = await listen(page);
  await page.goto('#/settings');
  const music = page.getByRole('switch', { name: 'Music' });
  await expect(music).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Vibration' })).toHaveCount(0);
  await music.click();
  await expect.poll(() => heard.pitches.length).toBeGreaterThan(5);

  await openGame(page, 'escape?seed=7');
  heard.pitches.length = 0;
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => heard.pitches.length).toBeGreaterThan(5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first meal sounds and buzzes, and so does the crash', async ({ page }) => {
    const heard = await listen(page);
    await openGame(page, SHORT_GAME.replace('insane', 'fast'));
    // This meal is close to the start, so an earlier key makes the first gesture.
    await page.keyboard.press('x');
    await expect.poll(() => heard.isReady).toBe(true);
    // The board is turned, so the snake faces up.
    await page.keyboard.press('ArrowUp');
    await expectPhase(page, 'over');
    await expect.poll(() => heard.buzzes).toEqual([[15], [90, 40, 140]]);
    await expect.poll(() => heard.pitches).toContain(523);
  });
});
