/**
 * The data of a game of Snake on a grid: its state, inputs, events and view.
 *
 * A mechanic adds to these interfaces from its own file, by TypeScript's module augmentation. What
 * it adds to the state must be absent while it is off, so that stored games keep their form.
 */
import type { Outcome, Stepped } from '@engine/game';
import type { Direction, Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import type { Seed } from '@engine/random';
import type { BaseSettings } from './settings';

/** Turns an interface of details by name into a discriminated union, with the name under `Key`. */
export type UnionOf<Table, Key extends string> = {
  [Name in keyof Table]: Readonly<Record<Key, Name> & Table[Name]>;
}[keyof Table];

/** What a head ran into. `snake` is another snake's body, and `headOn` its head. */
export type Obstacle = 'edge' | 'wall' | 'self' | 'snake' | 'headOn';

/** The reasons for a snake or a game to end, other than an obstacle. Only the keys count. */
export interface Endings {
  filled: true;
}
export type SnakeCause = Obstacle | keyof Endings;

/** A segment of a snake: its cell, its place in the body, and its value in the form of `cell.ts`. */
export interface Layer {
  readonly at: Point;
  readonly index: number;
  readonly value: number;
}

export interface Snake {
  /** The player who steers it and gets its points. Without one, that is its index among the snakes. */
  readonly owner?: number;
  /** Head first. */
  readonly body: readonly Point[];
  /** Its segments that the board does not show, because another lies on top. */
  readonly covered?: readonly Layer[];
  /** That it takes each key of its player as the opposite one. */
  readonly isMirrored?: true;
  /** The way that it is going, or null until it is first steered. */
  readonly direction: Direction | null;
  /** The way that it faces until it is first steered, if that is not the usual one. */
  readonly facing?: Direction;
  /** Queued turns, one for each of the next ticks. */
  readonly turns: readonly Direction[];
  /** The way that its next move must go. Its queued turns wait until after that move. */
  readonly forced?: Direction;
  /** Set while it is to stand still for the next tick. Its queued turns wait too. */
  readonly resting?: true;
  /** Segments that it has earned and not yet grown. */
  readonly toGrow: number;
  /** Whether it stands against an obstacle that did not kill it. */
  readonly stopped: boolean;
  readonly score: number;
  /** Why it is out of the game, or null while it is in. */
  readonly crash: SnakeCause | null;
}

/** What can be eaten. Each kind has the event `<kind>Eaten`. Only the keys count. */
export interface FoodKinds {
  food: true;
}
export type FoodKind = keyof FoodKinds;

/** Whatever is placed at random. Each kind has the event `<kind>Spawned`. Only the keys count. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Mechanics add to it.
export interface SpawnKinds extends FoodKinds {}
export type SpawnKind = keyof SpawnKinds;

/** Something on the board that can be eaten. */
export interface Food {
  readonly kind: FoodKind;
  readonly at: Point;
  /** Two foods that share this number show it, and leave the board together. */
  readonly pair?: number;
  /** Ticks until it goes, if it does not last. */
  readonly ticksLeft?: number;
  /** That a level's author put it there, so it stays even while it cannot be reached. */
  readonly isPlaced?: true;
}

export interface SnakeState {
  readonly settings: BaseSettings;
  readonly seed: Seed;
  /** `board[y][x]`, in the values of `cell.ts`. It shows the snakes and the foods below. */
  readonly board: Grid;
  readonly snakes: readonly Snake[];
  readonly foods: readonly Food[];
  /** How many of each kind have appeared. With the seed, this is the random generator's state. */
  readonly spawned: Readonly<Partial<Record<SpawnKind, number>>>;
  /** Ordinary foods eaten, by all snakes together. */
  readonly eaten: number;
  /** Time played, as the sum of the ticks' intervals. */
  readonly elapsedMs: number;
  readonly outcome: Outcome<SnakeCause> | null;
}

/** The details of each input, by its type. */
export interface SnakeInputs {
  turn: { player: number; direction: Direction };
}
export type SnakeInput = UnionOf<SnakeInputs, 'type'>;
export type Turn = Extract<SnakeInput, { type: 'turn' }>;
export type PlainInput = Exclude<SnakeInput, Turn>;

/** The details of an event that befell one player's snake. */
export interface ByPlayer {
  player: number;
  at: Point;
}

/** The details of each event, by its name. Those for eating and spawning follow from the kinds. */
export interface SnakeEvents {
  turned: { player: number; direction: Direction };
  wallCollision: ByPlayer;
  selfCollision: ByPlayer;
  snakeCollision: ByPlayer;
  /** Something came to the head and put the snake out. */
  struck: ByPlayer & { cause: SnakeCause };
}
export type SnakeEvent =
  | UnionOf<SnakeEvents, 'name'>
  | Readonly<ByPlayer & { name: `${FoodKind}Eaten`; points: number }>
  | { readonly name: `${SpawnKind}Spawned`; readonly at: Point };

/** What a player sees of a snake. The rest of its body is on the board, linked cell to cell. */
export interface SnakeSight extends Omit<Snake, 'body' | 'turns'> {
  readonly owner: number;
  readonly head: Point;
  readonly tail: Point;
  readonly length: number;
}

/** A cell that will be harmful to a head after each of some moves. The next move is number 1. */
export interface Warning {
  readonly at: Point;
  readonly firstMove: number;
  readonly lastMove: number;
}

export interface SnakeView extends Pick<SnakeState, 'board' | 'foods' | 'elapsedMs'> {
  readonly snakes: readonly SnakeSight[];
  readonly warnings?: readonly Warning[];
}

export interface SnakeTypes<Settings extends BaseSettings = BaseSettings> {
  readonly settings: Settings;
  readonly state: SnakeState;
  readonly input: SnakeInput;
  readonly event: SnakeEvent;
  readonly view: SnakeView;
  readonly cause: SnakeCause;
}

export type SnakeStep = Stepped<SnakeState, SnakeEvent>;
