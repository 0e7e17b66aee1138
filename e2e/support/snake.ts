/** Plays Snake as a person does: it reads the board and presses keys. */
import type { Page } from '@playwright/test';
import { DIRECTIONS, moved, OPPOSITE, samePoint } from '../../src/engine/geometry';
import type { Direction, Point } from '../../src/engine/geometry';
import { expectPhase, findCells, readBoard, scoreOf, waitForTick } from './play';
import { expect } from './test';

export const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

const OPEN = ['empty', 'food', 'bonus'];

export async function headOf(page: Page) {
  return findCells((await readBoard(page)).cells, 'head')[0]!;
}

/**
 * The open way that leads nearest to the target. Of two, it takes the one with more room ahead,
 * so that a key that comes a tick late is not fatal.
 */
function wayToward(cells: string[][], head: Point, target: Point, heading?: Direction) {
  const isOpen = ({ x, y }: Point) => OPEN.includes(cells[y]?.[x] ?? 'edge');
  const cost = (way: Direction) => {
    const { x, y } = moved(head, way);
    const risk = isOpen(moved(head, way, 2)) ? 0 : 0.5;
    return Math.abs(x - target.x) + Math.abs(y - target.y) + risk - (way === heading ? 0.25 : 0);
  };
  return DIRECTIONS.filter((way) => OPPOSITE[way] !== heading && isOpen(moved(head, way))).sort(
    (a, b) => cost(a) - cost(b),
  )[0];
}

/** Steers a lone snake to food until it has this score. `facing` is its heading at the start. */
export async function eatUntil(page: Page, score: number, facing?: Direction) {
  let heading = facing;
  let isStarted = false;
  while ((await scoreOf(page)) < score) {
    const { cells, tick, phase } = await readBoard(page);
    if (phase === 'over') throw new Error('The snake crashed on its way to food');
    const [target] = [...findCells(cells, 'bonus'), ...findCells(cells, 'food')];
    const way = wayToward(cells, findCells(cells, 'head')[0]!, target!, heading);
    if (way && (way !== heading || !isStarted)) await page.keyboard.press(ARROWS[way]);
    heading = way;
    isStarted = true;
    await waitForTick(page, tick + 1);
  }
}

/** Scores at least this much, and lets the snake run on into a wall. Returns the final score. */
export async function playAndCrash(page: Page, score: number, facing?: Direction) {
  await eatUntil(page, score, facing);
  await expectPhase(page, 'over');
  return scoreOf(page);
}

/** Presses a key once the head is at a cell. */
export async function pressAt(page: Page, cell: Point, key: string) {
  for (;;) {
    const { cells, tick, phase } = await readBoard(page);
    if (findCells(cells, 'head').some((head) => samePoint(head, cell))) break;
    if (phase === 'over') throw new Error(`No head came to ${cell.x},${cell.y}`);
    await waitForTick(page, tick + 1);
  }
  await page.keyboard.press(key);
}

/** A game that goes on for as long as a test needs: its edges wrap. */
export const ENDLESS = 'custom?edges=wrap&tick=100&seed=282';

/** Waits until some head is seen to move this way. */
export async function expectHeading(page: Page, direction: Direction) {
  const look = async () => {
    const { cells, tick } = await readBoard(page);
    await waitForTick(page, tick + 1);
    return { tick, heads: findCells(cells, 'head') };
  };
  await expect(async () => {
    const [before, after] = [await look(), await look()];
    const expected = before.heads.map((head) => moved(head, direction, after.tick - before.tick));
    expect(after.heads.some((head) => expected.some((cell) => samePoint(head, cell)))).toBe(true);
  }).toPass({ intervals: [0], timeout: 15_000 });
}
