/** A walk through every page, and the main dialogs and phases, in any language, on an upright phone. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { EVERY_GAME } from './games';
import type { Say } from './languages';
import { blurWindow, button, expectPhase, pauseGame } from './play';
import { golden } from './replays';
import { backupOfRuns, CIRCLING } from './runs';
import { chooseWith, sampleFile } from './scores';
import { SHORT_GAME } from './snake';
import { expect } from './test';

/** Called at each stop, when the page has come to rest. */
export type Look = (stop: string) => Promise<void>;

const CONTESTS = new URL('../../src/fixtures/stored/backup-v1-contests.json', import.meta.url);
const LEAGUE = 'league/9c41d8cd98f00b204e980099';

/** Each address, and something that shows once all of its page has loaded. */
const PAGES = {
  menu: 'app-menu-page a',
  settings: 'app-key-settings button',
  scores: 'app-scores-page td',
  replays: 'app-replays-page td',
  achievements: 'app-achievement-tile',
  'daily/calendar': 'app-calendar-page a',
  adventure: 'app-map-page a',
  sprint: 'app-sprint-page a',
  custom: 'app-mixer-page td[data-cell]',
  league: 'app-leagues-page input',
  [LEAGUE]: 'app-league-page td',
  [`${LEAGUE}/projector`]: 'app-projector-page li',
  [`watch?run=${golden('classic-fast').code}&from=Zo%C3%AB`]: 'app-watch-page [data-tick]',
  'play/classic?seed=-1': 'app-address-problems',
  404: 'app-not-found-page',
};

const GAMES = [
  ...EVERY_GAME.map((address) => `play/${address}`),
  'play/custom?poison=1&portals=1&powers=1&lives=3&seconds=60&opponents=2&seed=7',
  'play/sprint',
  'adventure/1-1',
  'daily',
  `race?run=${golden('classic-fast').code}&from=Zo%C3%AB`,
];

export async function tour(page: Page, say: Say, look: Look) {
  const dialog = page.getByRole('dialog');
  const press = (english: string) => button(page, say(english)).first().click();
  const go = async (address: string, selector: string) => {
    const old = await page.locator('[data-phase] app-arena').elementHandles();
    await page.evaluate((hash) => void (location.hash = hash), `#/${address}`);
    for (const arena of old) await arena.waitForElementState('hidden');
    await expect(page.locator(selector).first()).toBeAttached();
  };
  const lookAtDialog = async (name: string, answer?: string) => {
    await expect(dialog).toBeVisible();
    await look(name);
    await (answer ? press(answer) : page.keyboard.press('Escape'));
    await expect(dialog).toBeHidden();
  };

  await go(`play/${SHORT_GAME}`, '[data-phase="ready"]');
  // The board is turned, so the food lies above the snake.
  await page.keyboard.press('ArrowUp');
  await expectPhase(page, 'over');
  await expect(page.getByRole('textbox', { name: say('Name') })).toBeVisible();
  await look('result');
  await press('Share');
  await lookAtDialog('share');
  await page.locator('app-toolbar button').first().click();
  await expect(page.locator('app-drawer a').first()).toBeVisible();
  await look('drawer');
  await go(`play/${CIRCLING}`, '[data-phase="ready"]');
  await page.keyboard.press('ArrowRight');
  await expectPhase(page, 'running');
  await pauseGame(page);
  await look('pause');

  await go('party', 'app-party-page section');
  await look('lobby');

  await go('scores', 'app-scores-page table');
  await chooseWith(page, say('Import'), sampleFile('cut-off.bin'));
  await lookAtDialog('import');
  const backups = [backupOfRuns(2), { name: '1.json', buffer: readFileSync(CONTESTS) }];
  for (const [index, { buffer }] of backups.entries()) {
    await chooseWith(page, say('Restore backup'), { name: `${index}`, buffer });
    await lookAtDialog(`restore-${index}`, 'Merge');
  }

  for (const [address, selector] of Object.entries(PAGES)) {
    await go(address.replace(/^scores$/, 'scores?board=classic-insane'), selector);
    await look(address.replace(/[?].*/, ''));
  }

  await go('editor', 'app-editor-page button');
  await look('editor');
  await press('Name and rules');
  await expect(page.locator('app-level-form')).toBeVisible();
  await look('level-rules');
  await go('editor/levels', 'app-levels-page');
  await look('editor/levels');
  await go('party', 'app-party-page button');
  await look('standings');

  for (const [index, address] of GAMES.entries()) {
    await go(address, '[data-phase] app-arena td[data-cell], [data-phase] app-arena canvas');
    // A game that would start by itself waits while the window is out of focus.
    await blurWindow(page);
    await look(`${address.replace(/[?].*/, '')}-${index}`);
  }
  await go('play/classic?autopilot=1', 'app-autopilot-panel button');
  await look('autopilot');
}
