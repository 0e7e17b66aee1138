/** Breaker's data: its state, input, events and view. Positions are in arena units. */
import type { Stepped } from '@engine/game';
import type { Point, Size } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import type { Random } from '@engine/random';

export const ARENA: Size = { width: 416, height: 600 };
export const TICK_MS = 10;

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** Expand, Balls, Slow, Fast, Glue and Cancel. */
export const GIFT_KINDS = ['E', 'B', 'S', 'F', 'G', 'C'] as const;
export type GiftKind = (typeof GIFT_KINDS)[number];

/** A falling gift (power-up). `x` and `y` are its centre. */
export interface Gift extends Point {
  readonly kind: GiftKind;
}

/** `x` and `y` are the centre. On the paddle, `dx` and `dy` are the launch velocity. */
export interface Ball extends Point {
  readonly dx: number;
  readonly dy: number;
  /** Its x offset from the paddle's centre while it rests on the paddle, or null in flight. */
  readonly perch: number | null;
  /** Ticks in flight since it last broke a brick or was nudged. */
  readonly idle: number;
}

export interface Paddle {
  /** The centre of the paddle. */
  readonly x: number;
  readonly width: number;
  /** How many more times a ball will stick to the paddle instead of bouncing. */
  readonly glue: number;
}

/** A brick hit a moment ago, kept so that its flash or its shards can be drawn from the view. */
export interface Impact {
  readonly cell: Point;
  /** The brick as it was before the hit. */
  readonly brick: number;
  /** Ticks since the hit. */
  readonly age: number;
}

export type BreakerCause = 'cleared' | 'outOfBalls';

export interface BreakerView {
  /** The first level is 1. */
  readonly level: number;
  readonly bricks: Grid;
  readonly paddle: Paddle;
  readonly balls: readonly Ball[];
  /** Whether a new ball waits for its launch. */
  readonly isServing: boolean;
  /** Lives left, not counting the one in play. */
  readonly spares: number;
  readonly gifts: readonly Gift[];
  readonly giftsOn: boolean;
  readonly impacts: readonly Impact[];
}

export interface BreakerState extends BreakerView {
  readonly score: number;
  /** The arrow keys that are held, in the order pressed. */
  readonly held: readonly Side[];
  readonly random: Random;
  readonly ending: BreakerCause | null;
}

export type BreakerInput =
  | { readonly type: 'aim'; readonly x: number }
  | { readonly type: 'press' | 'release'; readonly side: Side }
  | { readonly type: 'launch' | 'toggleGifts' };

export type BreakerEvent =
  | {
      readonly name: 'launched' | 'wallHit' | 'paddleHit' | 'ballStuck' | 'brickHit' | 'ballLost';
      readonly at: Point;
    }
  | { readonly name: 'brickBroken'; readonly at: Point; readonly points: number }
  | { readonly name: 'giftDropped' | 'giftCaught'; readonly at: Point; readonly kind: GiftKind }
  | { readonly name: 'giftsToggled'; readonly giftsOn: boolean }
  | { readonly name: 'allBallsLost' }
  | { readonly name: 'levelCleared'; readonly level: number }
  | { readonly name: 'bonusAwarded'; readonly points: number };

export type BreakerStep = Stepped<BreakerState, BreakerEvent>;

export interface BreakerTypes {
  readonly settings: Readonly<Record<string, never>>;
  readonly state: BreakerState;
  readonly input: BreakerInput;
  readonly event: BreakerEvent;
  readonly view: BreakerView;
  readonly cause: BreakerCause;
}
