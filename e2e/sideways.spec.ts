import { withSettings } from './support/settings';
import type { JSHandle, Page } from '@playwright/test';
import { runScript, type Driver } from './support/driver';
import { touchAt } from './support/finger';
import { EVERY_GAME } from './support/games';
import { faultFinder } from './support/layout';
import { blurWindow, button, expectPhase, link, openGame, PHONE } from './support/play';
import { golden, openReplay } from './support/replays';
import { backupNearItsEnd, restoreBackup } from './support/runs';
import { pressOnCue } from './support/cues';
import { expect, test, THOROUGH } from './support/test';

/** The last is just tall enough for the layout of a desktop. */
const SCREENS = [
  { width: 802, height: 293 },
  { width: 568, height: 280 },
  { width: 640, height: 360 },
  { width: 900, height: 470 },
];

type Finder = JSHandle<() => string[]>;

/** Runs the game for no longer than it takes to look at it, so that it cannot end meanwhile. */
async function runBriefly(driver: Driver, findFaults: unknown) {
  const pressMainButton = () =>
    document.querySelector<HTMLElement>('app-phase-buttons button')!.click();
  if (driver.phase() !== 'running') pressMainButton();
  await driver.until(() => driver.phase() === 'running');
  const faults = (findFaults as () => string[])();
  pressMainButton();
  await driver.until(() => driver.phase() === 'paused');
  return faults;
}

async function expectFit(page: Page, when: string, look = lookAsItIs) {
  const finder = await faultFinder(page);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    expect.soft(await look(finder), `${when} at ${screen.width}×${screen.height}`).toEqual([]);
  }
}

function lookAsItIs(finder: Finder) {
  return finder.evaluate((findFaults) => findFaults());
}

async function expectFitInPlay(page: Page) {
  await expectFit(page, 'running', (finder) => runScript(page, runBriefly, finder));
  await expectFit(page, 'paused');
}

async function pressUntilOver(driver: Driver, key: string) {
  while (driver.phase() !== 'over') {
    const tick = driver.tick();
    driver.press(key);
    await driver.until(() => driver.tick() !== tick || driver.phase() === 'over');
  }
}

/** Six balls take long to lose, so this goes on with a recorded game at its last ball. */
async function loseLastBall(page: Page) {
  await restoreBackup(page, await backupNearItsEnd('breaker', 'breaker?'));
  await expect(page.getByText('The backup was merged')).toBeVisible();
  await page.goto('./#/play/breaker');
  await page.reload();
  await button(page, 'Resume').tap();
}

/** How to lose the games in which a tap on Start is not enough. */
const ENDINGS: Record<string, (page: Page) => Promise<unknown>> = {
  // Its Start button may be gone before a tap arrives.
  retro: (page) => page.keyboard.press('ArrowRight'),
  siege: (page) =>
    pressOnCue(
      page,
      { press: ['ArrowUp'] },
      { headAt: { x: 10, y: 1 }, press: ['ArrowLeft'] },
      { headAt: { x: 2, y: 1 }, press: ['ArrowDown', 'ArrowLeft'] },
    ).then(async () => {
      await expect(page.getByText('Blocked: turn')).toBeVisible();
      await page.keyboard.press('ArrowUp');
    }),
  breaker: loseLastBall,
  stacker: (page) => startAnd(page, () => runScript(page, pressUntilOver, 'Space')),
  escape: (page) => startAnd(page, () => runScript(page, pressUntilOver, 'KeyS')),
};

async function startAnd(page: Page, play: () => Promise<unknown>) {
  await button(page, 'Start').tap();
  await expectPhase(page, 'running');
  await play();
}

test.use(PHONE);

test.describe('on a phone held sideways', () => {
  // The pad is the tallest thing in the panel.
  test.beforeEach(({ page }) => withSettings(page, { onScreenPad: true, hasSteered: true }));

  const paths = [
    ...EVERY_GAME.map((address) => `play/${address}`),
    'play/custom?poison=1&portals=1&flip=1&food=2&growth=2&bonus=timed&accelerate=1&seed=7',
    'daily',
    `race?run=${golden('classic-fast').code}`,
  ];
  for (const path of paths) {
    const details = /classic|stacker|players=2|daily/.test(path) ? {} : THOROUGH;
    test(
      `${path.replace(/[?&](seed|run)=.*/, '')} fits in every phase`,
      details,
      async ({ page }) => {
        // That day's challenge has no wrapping edges, so it ends by itself.
        await page.clock.setFixedTime('2027-01-11T12:00:00Z');
        await page.goto(`./#/${path}`);
        await expectPhase(page, 'ready');
        // A game that would start by itself waits while the window is out of focus.
        await blurWindow(page);
        await expect(page.locator('app-on-screen-pad')).toBeAttached();
        await expectFit(page, 'ready');
        await expectFitInPlay(page);

        await button(page, 'Restart').tap();
        await expectPhase(page, 'ready');
        const lose = ENDINGS[/^play\/(\w+)/.exec(path)?.[1] ?? ''];
        await (lose ? lose(page) : button(page, 'Start').tap());
        await expectPhase(page, 'over');
        await expect(link(page, 'Watch replay')).toBeVisible();
        await expectFit(page, 'over');
      },
    );
  }

  test('the autopilot fits', async ({ page }) => {
    await page.goto('./#/play/classic?autopilot=1');
    await expect(button(page, 'Show path')).toBeVisible();
    await expectPhase(page, 'running');
    await expectFitInPlay(page);
  });

  for (const [index, name] of ['classic-fast', 'stacker', 'escape'].entries()) {
    test(`the replay viewer fits ${name}`, index > 0 ? THOROUGH : {}, async ({ page }) => {
      await openReplay(page, golden(name).code);
      await expectFit(page, 'watching');
    });
  }

  test('a drag scrolls a panel that has more to show, and starts the game elsewhere', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 568, height: 280 });
    await openGame(page, 'custom?poison=1&portals=1&arrows=1&flip=1&edges=wrap&seed=7');
    const panel = page.locator('.panel');
    const { x, y } = (await panel.boundingBox())!;
    const onPanel = await touchAt(page, x + 40, y + 90);
    await onPanel.move(0, -80);
    await onPanel.lift();
    await expect.poll(() => panel.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    await expectPhase(page, 'ready');

    const onBoard = await touchAt(page, 100, 200);
    await onBoard.move(0, -80);
    await expectPhase(page, 'running');
  });
});
