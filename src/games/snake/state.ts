/** The data of a game of Snake on a grid: its state, inputs, events and view. */
import type { Outcome, Stepped } from '@engine/game';
import type { Direction, Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import type { Rule } from '@engine/pipeline';
import type { Seed } from '@engine/random';
import type { SnakeSettings } from './settings';

/** What a head ran into. `snake` is another snake's body, and `headOn` its head. */
export type Obstacle = 'edge' | 'wall' | 'self' | 'snake' | 'headOn';
export type CrashCause = Obstacle | 'trapped';
export type SnakeCause = CrashCause | 'filled' | 'targetReached';

export interface Snake {
  /** Head first. */
  readonly body: readonly Point[];
  /** The way that it faces, or null until it is first steered. */
  readonly direction: Direction | null;
  /** Turns that wait, one for each of the next ticks. */
  readonly turns: readonly Direction[];
  /** Segments owed. */
  readonly toGrow: number;
  /** Whether it stands against an obstacle, in a mode where that is not fatal. */
  readonly stopped: boolean;
  readonly score: number;
  /** Why it is out of the game, or null while it is in. */
  readonly crash: CrashCause | null;
}

export type FoodKind = 'food' | 'bonus' | 'poison';

/** Anything that can be eaten. */
export interface Food {
  readonly kind: FoodKind;
  readonly at: Point;
  /** The number that two portal foods share. */
  readonly pair?: number;
  /** Ticks until a timed bonus goes. */
  readonly ticksLeft?: number;
}

/** Everything that is placed at random. Each has a random stream of its own. */
export type Spawnable = FoodKind | 'brick';

/** Between levels the game waits: first for "next level", then for a direction. */
export type Stage = 'playing' | 'levelWon' | 'levelReady';

export interface SnakeState {
  readonly settings: SnakeSettings;
  readonly seed: Seed;
  /** `board[y][x]`, in the values of `cell.ts`. It always agrees with the snakes and the foods. */
  readonly board: Grid;
  readonly snakes: readonly Snake[];
  readonly foods: readonly Food[];
  /** How many of each have appeared. With the seed, this is the random generator's state. */
  readonly spawned: Readonly<Record<Spawnable, number>>;
  /** Ordinary foods eaten, by all snakes together. */
  readonly eaten: number;
  /** Time played, as the sum of the ticks' intervals. */
  readonly elapsedMs: number;
  /** Counted from 0. */
  readonly level: number;
  readonly stage: Stage;
  readonly outcome: Outcome<SnakeCause> | null;
}

export interface Turn {
  readonly type: 'turn';
  readonly player: number;
  readonly direction: Direction;
}

export type SnakeInput = Turn | { readonly type: 'nextLevel' };

interface ByPlayer {
  readonly player: number;
  readonly at: Point;
}

export type SnakeEvent =
  | { readonly name: 'turned'; readonly player: number; readonly direction: Direction }
  | (ByPlayer & { readonly name: `${FoodKind}Eaten`; readonly points: number })
  | (ByPlayer & { readonly name: 'wallCollision' | 'selfCollision' | 'snakeCollision' })
  | (ByPlayer & { readonly name: 'blocked' | 'trapped' })
  | { readonly name: `${Spawnable}Spawned` | 'bonusExpired'; readonly at: Point }
  | { readonly name: 'levelWon' | 'levelStarted'; readonly level: number };

/** What a player sees of a snake. The rest of its body is on the board, linked cell to cell. */
export interface SnakeSight extends Omit<Snake, 'body' | 'turns'> {
  readonly head: Point;
  readonly tail: Point;
  readonly length: number;
}

export interface SnakeView extends Pick<SnakeState, 'board' | 'foods' | 'elapsedMs' | 'stage'> {
  readonly snakes: readonly SnakeSight[];
  /** The level, counted from 1, and the length that wins it. Null in a game without levels. */
  readonly level: { readonly number: number; readonly target: number } | null;
}

export interface SnakeTypes {
  readonly settings: SnakeSettings;
  readonly state: SnakeState;
  readonly input: SnakeInput;
  readonly event: SnakeEvent;
  readonly view: SnakeView;
  readonly cause: SnakeCause;
}

export type SnakeStep = Stepped<SnakeState, SnakeEvent>;
export type SnakeRule = Rule<SnakeState, SnakeEvent>;
