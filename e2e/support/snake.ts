/** Plays Snake as a person does: it reads the board and presses keys. */
import type { Page } from '@playwright/test';
import { DIRECTIONS, moved, OPPOSITE } from '../../src/engine/geometry';
import type { Direction } from '../../src/engine/geometry';
import { runScript, startScript, type Driver } from './driver';
import { expectPhase, findCells, readBoard, scoreOf } from './play';
import { steerToFood, type BotOptions, type Way } from './snake-bot';
import { expect } from './test';

/** A game that goes on for as long as a test needs: its edges wrap. */
export const ENDLESS = 'custom?edges=wrap&tick=100&seed=282';

/** With this seed the first food lies straight to the snake's right, against the wall. */
export const SHORT_GAME = 'classic?speed=insane&seed=257';

const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

export const WAYS = DIRECTIONS.map((direction): Way => ({
  ...moved({ x: 0, y: 0 }, direction),
  direction,
  opposite: OPPOSITE[direction],
  key: ARROWS[direction],
}));

export async function headOf(page: Page) {
  return findCells((await readBoard(page)).cells, 'head')[0]!;
}

/** Starts to steer a lone snake to this score. In a paused game, it waits for the resume. */
export function startEating(page: Page, score: number, options: BotOptions = {}) {
  return startScript(page, steerToFood, { ...options, score, ways: WAYS });
}

/** Steers a lone snake to food until it has this score. */
export async function eatUntil(page: Page, score: number, options?: BotOptions) {
  await (await startEating(page, score, options)).finished();
}

/** Scores at least this much, and lets the snake run on into a wall. Returns the final score. */
export async function playAndCrash(page: Page, score: number) {
  await eatUntil(page, score);
  await expectPhase(page, 'over');
  return scoreOf(page);
}

async function seesHeadMove(driver: Driver, way: Way) {
  // Enough for two queued turns and a step across a wrapping edge, with plenty to spare.
  for (let ticks = 0; ticks < 30; ticks++) {
    const expected = driver.find('head').map(({ x, y }) => [x + way.x, y + way.y].join());
    await driver.nextTick();
    if (driver.find('head').some(({ x, y }) => expected.includes([x, y].join()))) return true;
  }
  return false;
}

/** Waits until some head is seen to move this way. */
export async function expectHeading(page: Page, direction: Direction) {
  const way = WAYS.find((each) => each.direction === direction)!;
  expect(await runScript(page, seesHeadMove, way), `a head moves ${direction}`).toBe(true);
}
