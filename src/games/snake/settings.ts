/** The record of settings that every grid mode of Snake is made from, and its limits. */
import type { Direction, Point, Size } from '@engine/geometry';

export const MAX_SNAKES = 4;

/** The least and the greatest value of each number. */
export const LIMITS = {
  width: [8, 64],
  height: [8, 64],
  tick: [25, 500],
  food: [1, 10],
  growth: [1, 10],
  players: [1, 2],
  opponents: [0, MAX_SNAKES - 1],
} as const;

/** The values of each setting that is a word, the default first. */
export const CHOICES = {
  edges: ['solid', 'wrap'],
  maze: ['none', 'box', 'cross', 'pillars', 'lanes', 'rooms'],
  bonus: ['off', 'lasting', 'timed'],
  bricks: ['off', 'timed', 'food'],
  crash: ['die', 'stop'],
  strength: ['medium', 'easy', 'hard'],
} as const;

export type MazeName = (typeof CHOICES.maze)[number];
export type Strength = (typeof CHOICES.strength)[number];

/** Where a lone snake starts. Its body lies straight behind its head. */
export interface Opening {
  readonly head: Point;
  readonly heading: Direction;
  readonly length: number;
}

export interface SnakeSettings extends Size {
  /** Milliseconds per step. */
  readonly tick: number;
  readonly accelerate: boolean;
  readonly edges: (typeof CHOICES.edges)[number];
  /** Foods on the board at once, or pairs of them with portals. */
  readonly food: number;
  /** Segments per food. */
  readonly growth: number;
  readonly maze: MazeName;
  readonly bonus: (typeof CHOICES.bonus)[number];
  readonly bricks: (typeof CHOICES.bricks)[number];
  readonly portals: boolean;
  readonly poison: boolean;
  readonly crash: (typeof CHOICES.crash)[number];
  /** People. They steer the first snakes, and computer opponents steer the rest. */
  readonly players: number;
  readonly opponents: number;
  readonly strength: Strength;
  /** Without one, each snake starts as a single segment in a clear place. */
  readonly opening: Opening | null;
  /** Whether the game goes through Siege's levels. */
  readonly levels: boolean;
}

export function snakeCount({ players, opponents }: SnakeSettings): number {
  return players + opponents;
}
