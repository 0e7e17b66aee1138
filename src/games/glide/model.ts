/** Glide's data: its settings, state, input, events and view. Positions are in arena units. */
import type { Stepped } from '@engine/game';
import type { Direction, Point, Size } from '@engine/geometry';
import type { Seed } from '@engine/random';

export const ARENA: Size = { width: 550, height: 405 };
export const TICKS_PER_SECOND = 60;
export const SNAKE_WIDTH = 10;

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export interface GlideSettings {
  readonly speed: Speed;
  readonly players: 1 | 2;
}

export type Obstacle = 'wall' | 'self' | 'snake';

export interface Crash {
  readonly into: Obstacle;
  readonly at: Point;
}

/** What can be seen of a snake. */
export interface SnakeView {
  /** Its centre line: the middle of the head, each turn, and the middle of the tail's end. */
  readonly spine: readonly Point[];
  readonly direction: Direction;
  readonly crash: Crash | null;
}

export interface Snake extends SnakeView {
  /** The queued turns, the next one first. */
  readonly turns: readonly Direction[];
  /** Units that it has yet to grow. The tail stays still until this is 0. */
  readonly toGrow: number;
  readonly score: number;
}

/** An apple eaten a moment ago, kept so that its points can be drawn from the view alone. */
export interface Bite {
  readonly player: number;
  readonly at: Point;
  /** Ticks since it was eaten. */
  readonly age: number;
}

export interface GlideView {
  readonly snakes: readonly SnakeView[];
  /** The apple's centre, or null while there is no room for one. */
  readonly apple: Point | null;
  readonly bites: readonly Bite[];
}

export interface GlideState extends GlideView {
  readonly speed: Speed;
  readonly seed: Seed;
  readonly snakes: readonly Snake[];
  readonly applesPlaced: number;
}

export interface GlideInput {
  readonly type: 'turn';
  readonly player: number;
  readonly direction: Direction;
}

export type GlideEvent =
  | { readonly name: 'turned'; readonly player: number; readonly direction: Direction }
  | { readonly name: 'foodSpawned'; readonly at: Point }
  | {
      readonly name: 'foodEaten';
      readonly player: number;
      readonly at: Point;
      readonly points: number;
    }
  | { readonly name: `${Obstacle}Collision`; readonly player: number; readonly at: Point };

/** What the loser ran into, or how a tie came about. */
export type GlideCause = Obstacle | 'headOn' | 'bothCrashed';

export type GlideStep = Stepped<GlideState, GlideEvent>;

export interface GlideTypes {
  readonly settings: GlideSettings;
  readonly state: GlideState;
  readonly input: GlideInput;
  readonly event: GlideEvent;
  readonly view: GlideView;
  readonly cause: GlideCause;
}
