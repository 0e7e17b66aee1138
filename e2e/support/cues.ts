/** Presses keys at exact moments of a running game, from inside the page. */
import type { Page } from '@playwright/test';
import type { Point } from '../../src/engine/geometry';
import { runScript, startScript, type Driver } from './driver';

/** Keys, by `code`, to press once all of the given conditions hold. With none, that is at once. */
export interface Cue {
  phase?: string;
  tick?: number;
  headAt?: Point;
  press: string[];
}

async function followCues(driver: Driver, cues: Cue[]) {
  for (const { phase, tick = 0, headAt, press } of cues) {
    const isHeadThere = () =>
      driver.find('head').some(({ x, y }) => x === headAt?.x && y === headAt.y);
    if (phase) await driver.until(() => driver.phase() === phase);
    while (driver.tick() < tick || (headAt && !isHeadThere())) await driver.nextTick();
    press.forEach(driver.press);
  }
}

/** Follows the cues in order. */
export const pressOnCue = (page: Page, ...cues: Cue[]) => runScript(page, followCues, cues);

/** The same, for cues that the test's next action brings about. */
export const startPressingOnCue = (page: Page, ...cues: Cue[]) =>
  startScript(page, followCues, cues);
