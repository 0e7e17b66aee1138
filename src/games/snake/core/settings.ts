/** The settings that every game of Snake has, whatever its mechanics. */
import type { Direction, Point } from '@engine/geometry';
import { choice, count, type ValuesOf } from './setting';

export const MAX_SNAKES = 4;

export const WIDTH = count('width', [8, 64], 25);
export const HEIGHT = count('height', [8, 64], 16);
/** Milliseconds per step. */
export const TICK = count('tick', [25, 500], 125);
/** People. They steer the first snakes, and computer opponents steer the rest. */
export const PLAYERS = count('players', [1, MAX_SNAKES], 1);
export const OPPONENTS = count('opponents', [0, MAX_SNAKES - 1], 0);
export const STRENGTH = choice('strength', ['medium', 'easy', 'hard']);

export const BOARD_SETTINGS = [WIDTH, HEIGHT, TICK] as const;
export const PLAYER_SETTINGS = [PLAYERS, OPPONENTS, STRENGTH] as const;

export type BaseSetting = (typeof BOARD_SETTINGS | typeof PLAYER_SETTINGS)[number];
export type Strength = (typeof STRENGTH)['fallback'];

/** Where a lone snake starts. Its body lies straight behind its head. */
export interface Opening {
  readonly head: Point;
  readonly heading: Direction;
  readonly length: number;
}

/** The part of a game's settings that the core reads. Each mechanic is handed its own value. */
export interface BaseSettings extends ValuesOf<BaseSetting> {
  /** Without one, each snake starts as a single segment in a clear place. */
  readonly opening: Opening | null;
}

/** How many snakes a game starts with: one for each person and each computer opponent. */
export function snakeCount({ players, opponents }: Omit<BaseSettings, 'opening'>): number {
  return players + opponents;
}
