import { button, expectPhase, link, openGame, PHONE, playArea, tickOf } from './support/play';
import { expectShownTick, golden, keptRuns, openReplay, viewer } from './support/replays';
import { expectTopTen, saveName } from './support/scores';
import { ENDLESS, SHORT_GAME } from './support/snake';
import { expect, test, THOROUGH } from './support/test';

test('Enter opens Escape’s next level after a click on Mute', async ({ page }) => {
  await openGame(page, 'escape?seed=8');
  for (const key of ['x', 'd', 'e', 's', 'z', 'e']) await page.keyboard.press(key);
  await expect(button(page, 'Next level')).toBeFocused();
  await button(page, 'Mute').click();
  await page.keyboard.press('Enter');
  await expect(page.locator('td[data-cell="robot"]')).toHaveCount(12);
  await expect(page.getByRole('application')).toBeFocused();
});

test('the viewer’s keys are the same after a click on the scrubber, and on the number pad', async ({
  page,
}) => {
  await openReplay(page, golden('classic-normal').code);
  await page.getByRole('slider', { name: 'Position' }).click();
  await expect(viewer(page)).not.toHaveAttribute('data-tick', '0');
  await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Speed 2×')).toBeVisible();
  // Without Num Lock, these are ↑, Home and →.
  await page.keyboard.press('Numpad8');
  await expect(button(page, 'Speed 4×')).toBeVisible();
  await page.keyboard.press('Numpad7');
  await page.keyboard.press('Numpad6');
  await expectShownTick(page, 1);
});

test(
  'Back from a replay shows the result again, and keeps one score and one run',
  THOROUGH,
  async ({ page }) => {
    await openGame(page, SHORT_GAME);
    await page.keyboard.press('ArrowRight');
    await expectPhase(page, 'over');
    const tick = await tickOf(page);
    for (const name of ['Ada', 'Grace']) {
      await link(page, 'Watch replay').click();
      await expect(viewer(page)).toBeVisible();
      await page.goBack();
      await expect(button(page, 'Play again')).toBeFocused();
      await expect(playArea(page)).toHaveAttribute('data-tick', String(tick));
      await saveName(page, name);
      await expectTopTen(page, [`1 ${name} 1`]);
    }
    await page.goto('./#/replays');
    await expect(keptRuns(page)).toHaveCount(1);
    await openGame(page, SHORT_GAME);
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Back from one game to another closes the drawer', async ({ page }) => {
    await openGame(page, 'classic');
    await openGame(page, 'coins');
    await button(page, 'Navigation').tap();
    await expect(page.getByRole('navigation')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('navigation')).toBeHidden();
  });

  test('a tap just after a flick counts, and only once', async ({ page }) => {
    await openGame(page, ENDLESS);
    await button(page, 'Start').tap();
    const devtools = await page.context().newCDPSession(page);
    /** The times are given, so that a busy machine cannot turn a flick into a slow drag. */
    async function flickAndTap(name: string, flickMs: number) {
      const { x, y } = (await button(page, name).boundingBox())!;
      const start = Date.now();
      const touches = [
        { type: 'touchStart', ms: 0, at: { x: 180, y: 150 } },
        ...[1, 2, 3, 4].map((part) => ({
          type: 'touchMove' as const,
          ms: (part * flickMs) / 4,
          at: { x: 180, y: 150 + part * 40 },
        })),
        { type: 'touchEnd', ms: flickMs },
        { type: 'touchStart', ms: flickMs + 60, at: { x: x + 20, y: y + 20 } },
        { type: 'touchEnd', ms: flickMs + 100 },
      ] as const;
      await Promise.all(
        touches.map((touch) =>
          devtools.send('Input.dispatchTouchEvent', {
            type: touch.type,
            touchPoints: 'at' in touch ? [touch.at] : [],
            timestamp: (start - flickMs + touch.ms) / 1000,
          }),
        ),
      );
    }

    await flickAndTap('Pause', 40);
    await expectPhase(page, 'paused');
    // After a slow drag the browser makes its own click as well.
    await flickAndTap('Mute', 4000);
    await expect(button(page, 'Restart')).toHaveCSS('pointer-events', 'auto');
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
    await expectPhase(page, 'paused');
  });
});
