/** How each level is laid out, when it is won, and the way on to the next. */
import type { Point, Size } from '@engine/geometry';
import { cellsWhere, filledGrid, withCells } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { shuffle, stream, type Seed } from '@engine/random';
import { Cell } from './cell';
import { robotsOn } from './robots';
import { isWithinReach } from './steps';
import type { Change, EscapeState } from './types';

export const BOARD_SIZE: Size = { width: 12, height: 10 };
export const SAFE_JUMPS = 3;

const HERO_START: Point = { x: 6, y: 5 };
const ROBOTS_AT_LEVEL_ONE = 10;
const EXTRA_ROBOTS_PER_LEVEL = 2;
const MAX_ROBOTS = 40;

export function robotsAtLevel(level: number): number {
  return Math.min(ROBOTS_AT_LEVEL_ONE + (level - 1) * EXTRA_ROBOTS_PER_LEVEL, MAX_ROBOTS);
}

/** Each level has its own random stream, so one seed gives everyone the same levels. */
export function startLevel(seed: Seed, level: number): EscapeState {
  const empty = filledGrid(BOARD_SIZE, Cell.Empty);
  const distant = cellsWhere(empty, (_, cell) => !isWithinReach(cell, HERO_START));
  const [cells, random] = shuffle(stream(seed, level), distant);
  return {
    board: withCells(empty, cells.slice(0, robotsAtLevel(level)), Cell.Robot),
    hero: HERO_START,
    level,
    safeJumps: SAFE_JUMPS,
    score: 0,
    lostTo: null,
    turns: 0,
    arrivals: [],
    seed,
    random,
  };
}

export function isLevelWon({ board, lostTo }: EscapeState): boolean {
  return !lostTo && robotsOn(board).length === 0;
}

export function emitWin(state: EscapeState): Change {
  if (!isLevelWon(state)) return quietly(state);
  return { state, events: [{ name: 'levelWon', at: state.hero, level: state.level }] };
}

export function nextLevel({ seed, level, score }: EscapeState): Change {
  const state = { ...startLevel(seed, level + 1), score };
  return { state, events: [{ name: 'levelStarted', at: state.hero, level: state.level }] };
}
