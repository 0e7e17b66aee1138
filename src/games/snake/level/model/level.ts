/** A level, as the editor changes it and a file holds it. */
import type { Size } from '@engine/geometry';
import { count } from '../../core/setting';
import { TICK } from '../../core/settings';
import type { LevelOptions } from './options';
import type { Facings, Rows } from './symbols';

export const LEVEL_WIDTH = count('width', [3, 100], 25);
export const LEVEL_HEIGHT = count('height', [3, 70], 16);
export const START_LENGTH = count('length', [1, 99], 3);
export const RANDOM_FOOD = count('food', [0, 10], 0);
export const MAX_NAME_LENGTH = 40;
export const MAX_HINT_LENGTH = 160;
/** The first star is for winning, and a level may set goals for this many more. */
export const MAX_STAR_GOALS = 2;

/** The looks that a level can ask for. */
export const LEVEL_WORLDS = [
  'orchard',
  'desert',
  'glacier',
  'factory',
  'jungle',
  'space',
  'reef',
  'candyland',
] as const;
export type LevelWorld = (typeof LEVEL_WORLDS)[number];

/** For each kind of a goal, the limits of its count. A kind that counts nothing has 0 for both. */
export type CountLimits<Kind extends string = string> = Readonly<
  Record<Kind, readonly [min: number, max: number]>
>;

export interface Counted<Kind extends string = string> {
  readonly kind: Kind;
  readonly count: number;
}

export const GOALS = {
  /** Be the first to eat so many foods. */
  eat: [1, 999],
  /** Eat every food of the map, with those in chests and crates. */
  clear: [0, 0],
  /** Reach an exit, which opens once so many foods are eaten. */
  exit: [0, 999],
  /** Stay alive for so many seconds. */
  survive: [10, 3600],
  /** Be the last snake alive. */
  outlast: [0, 0],
} as const satisfies CountLimits;
export type LevelGoal = Counted<keyof typeof GOALS>;

export const STAR_GOALS = {
  /** Win in at most so many moves. A slide is one move. */
  moves: [1, 9999],
  turns: [1, 9999],
  seconds: [1, 3600],
  /** Win with at least so many points. */
  score: [1, 9999],
  /** Collect every coin. */
  coins: [0, 0],
} as const satisfies CountLimits;
export type StarGoal = Counted<keyof typeof STAR_GOALS>;

/** A recorded run. Whether it wins is for the rules to say. */
export interface Solution {
  readonly seed: number;
  readonly ticks: number;
  /** By player, in the notation of `solution.ts`. */
  readonly keys: readonly string[];
}

export interface Level {
  readonly name: string;
  /** A sentence that is shown before the level starts. */
  readonly hint: string;
  readonly world: LevelWorld;
  /** Milliseconds per step. */
  readonly tick: number;
  /** The length that each snake starts with. */
  readonly length: number;
  readonly facings: Facings;
  readonly goal: LevelGoal;
  /** While the board has fewer foods than this, more appear at random. */
  readonly randomFood: number;
  readonly options: LevelOptions;
  readonly starGoals: readonly StarGoal[];
  /** Makes every run the same. Without it, each run has a seed of its own. */
  readonly seed: number | null;
  readonly solution: Solution | null;
  readonly rows: Rows;
}

/** What a level has where its file says nothing. */
export const LEVEL_DEFAULTS: Omit<Level, 'rows'> = {
  name: '',
  hint: '',
  world: 'orchard',
  tick: TICK.fallback,
  length: START_LENGTH.fallback,
  facings: ['right', 'right', 'right', 'right'],
  goal: { kind: 'clear', count: 0 },
  randomFood: RANDOM_FOOD.fallback,
  options: {},
  starGoals: [],
  seed: null,
  solution: null,
};

export function sizeOfLevel({ rows }: Pick<Level, 'rows'>): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}
