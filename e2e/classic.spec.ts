import { button, expectPhase, findCells, openGame, playArea, readBoard } from './support/play';
import { scoreCanvas, tickOf } from './support/play';
import { downloadWith, expectTopTen, importFile, openScores, saveName } from './support/scores';
import { eatUntil, headOf, playAndCrash } from './support/snake';
import { expect, test } from './support/test';

/** Its first three foods lie near the middle, and the fourth is out of the way. */
const GAME = 'classic?speed=slow&seed=282';

test('a player eats three, crashes, names the score and takes it to another browser', async ({
  page,
  freshContext,
}) => {
  await openGame(page, GAME);
  expect(await playAndCrash(page, 3)).toBe(3);
  const { cells } = await readBoard(page);
  expect([findCells(cells, 'head').length, findCells(cells, 'body').length]).toEqual([1, 3]);
  await expect(playArea(page).getByText('You hit the wall.')).toBeVisible();
  await expect(page.getByText('Saved as Player')).toBeVisible();
  await saveName(page, 'Al');
  await expectTopTen(page, ['1 Al 3']);

  await page.reload();
  await expectPhase(page, 'ready');
  await openScores(page, 'classic-slow');
  const file = await downloadWith(page, 'Export');
  expect(file.name).toBe('snake-classic-slow.bin');
  expect([...file.buffer]).toEqual([0x02, 0x00, 0x41, 0x00, 0x6c, 0x00, 0x00, 0x00, 0x03]);

  const elsewhere = await (await freshContext()).newPage();
  await openScores(elsewhere);
  await importFile(elsewhere, file);
  await openScores(elsewhere, 'classic-slow');
  await expectTopTen(elsewhere, ['1 Al 3']);
});

test('the app opens on Classic, ready, with a 25×16 board and a score of 0', async ({ page }) => {
  await page.goto('./');
  await expectPhase(page, 'ready');
  await expect(page.locator('table[mat-table] td[data-cell]')).toHaveCount(25 * 16);
  expect(await headOf(page)).toEqual({ x: 12, y: 8 });
  expect(findCells((await readBoard(page)).cells, 'food')).toHaveLength(1);
  await expect(scoreCanvas(page)).toHaveAttribute('aria-label', 'Score 0');
  await expect(playArea(page)).toHaveAttribute('data-tick', '0');
});

test('restarting or leaving in mid-game records the score, once each', async ({ page }) => {
  await openGame(page, GAME);
  await eatUntil(page, 1, { thenPress: 'KeyP' });
  await expectPhase(page, 'paused');
  await page.keyboard.press('r');
  await expectPhase(page, 'ready');
  await eatUntil(page, 2, { thenClick: 'a[href$="#/scores"]' });
  await expect.poll(() => page.workers().length).toBe(0);
  await openScores(page, 'classic-slow');
  await expectTopTen(page, ['1 Player 2', '2 Player 1']);
});

test('the speed picker is remembered, and the arrows still steer after a click on it', async ({
  page,
}) => {
  await openGame(page, 'classic');
  await button(page, 'Slow').click();
  await expect(page).toHaveURL(/speed=slow/);
  await page.goto('./#/menu');
  await openGame(page, 'classic');
  await expect(button(page, 'Slow')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Slow').click();
  await page.keyboard.press('ArrowLeft');
  await expectPhase(page, 'running');
});

test('keys and taps at the crash do nothing, and then Play again has the focus', async ({
  page,
}) => {
  await openGame(page, 'classic?speed=insane&seed=282');
  // A test's own keys could come too late, so the page hits these the moment that the game ends.
  await playArea(page).evaluate((area) => {
    const observer = new MutationObserver(() => {
      if (area.getAttribute('data-phase') !== 'over') return;
      observer.disconnect();
      for (const code of ['KeyR', 'Space', 'Enter', 'ArrowUp', 'Escape']) {
        document.activeElement!.dispatchEvent(
          new KeyboardEvent('keydown', { code, bubbles: true }),
        );
      }
    });
    observer.observe(area, { attributeFilter: ['data-phase'] });
  });
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(playArea(page)).toHaveAttribute('data-phase', 'over');

  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'ready');
  expect(await tickOf(page)).toBe(0);
  const atNextCrash = await playArea(page).evaluateHandle((area) => ({
    pointerEvents: new Promise((resolve) => {
      new MutationObserver(() => {
        const result = area.querySelector('app-result');
        if (result) resolve(getComputedStyle(result).pointerEvents);
      }).observe(area, { childList: true, subtree: true });
    }),
  }));
  await page.keyboard.press('ArrowUp');
  expect(await atNextCrash.evaluate(({ pointerEvents }) => pointerEvents)).toBe('none');
  expect((await headOf(page)).y).toBe(0);
});

test('typing a name does not work the game', async ({ page }) => {
  await openGame(page, GAME);
  await playAndCrash(page, 1);
  await expect(button(page, 'Play again')).toBeFocused();
  await page.getByRole('textbox', { name: 'Name' }).click();
  await page.keyboard.type('Mr Wasp');
  await page.keyboard.press('Enter');
  await expectTopTen(page, ['1 Mr Wasp 1']);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
});

test('a wrong address names the parameter, and lets the player choose again', async ({ page }) => {
  await page.goto('./#/play/classic?speed=warp&seed=-1');
  await expect(page.getByRole('alert')).toHaveText([
    '“speed” must be slow, normal, fast or insane, not “warp”.',
    '“seed” must be a whole number from 0 to 4294967295, not “-1”.',
  ]);
  await page.getByRole('link', { name: 'fast', exact: true }).click();
  await page.getByRole('link', { name: 'Leave out “seed”' }).click();
  await expectPhase(page, 'ready');

  await page.goto('./#/play/chess');
  await expect(page.getByRole('alert')).toContainText('There is no game called “chess”');
});

test('a worker that fails to load gives a message and a working Try again', async ({
  page,
  problems,
}) => {
  await page.route('**/worker-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('The game’s engine stopped');
  await button(page, 'Try again').click();
  await expectPhase(page, 'ready');
  problems.length = 0;
});

test('a page that cannot be loaded says so', async ({ page, problems }) => {
  await openGame(page, 'classic');
  await page.route('**/chunk-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('alert')).toContainText('That page could not be loaded');
  await page.close();
  problems.length = 0;
});
