/** The end of a game that keeps a top ten. */
import type { Page } from '@playwright/test';
import { expectPhase, scoreOf } from './play';
import { expectTopTen, openScores, saveName } from './scores';

/** Names the score of a game that is over, and checks that its board on the scores page has it. */
export async function expectScoreSaved(page: Page, board: string) {
  await expectPhase(page, 'over');
  const rows = [`1 Ada ${await scoreOf(page)}`];
  await saveName(page, 'Ada');
  await expectTopTen(page, rows);
  await openScores(page, board);
  await expectTopTen(page, rows);
}
