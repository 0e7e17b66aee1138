/** Escape's state, inputs, events and view. */
import type { Stepped } from '@engine/game';
import type { Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import type { Random, Seed } from '@engine/random';
import type { Step } from './steps';

export type EscapeInput = Step | 'jump' | 'nextLevel';

/** `caught`: a robot reached the hero. `garbage`: the hero stepped on wrecked robots. */
export type EscapeCause = 'caught' | 'garbage';

/** A step that the hero or a robot took, and the cell that it led to. */
export interface Arrival {
  readonly at: Point;
  readonly step: Step;
}

export interface EscapeState {
  /** Robots and garbage. The hero is kept apart, and may end up sharing a cell with either. */
  readonly board: Grid;
  readonly hero: Point;
  readonly level: number;
  readonly safeJumps: number;
  readonly score: number;
  readonly lostTo: EscapeCause | null;
  /** Turns taken in this level. */
  readonly turns: number;
  /** The steps of the last turn, kept so that they can be animated. */
  readonly arrivals: readonly Arrival[];
  readonly seed: Seed;
  /** Picks where this level's jumps land. */
  readonly random: Random;
}

export type EscapeEvent = { readonly at: Point } & (
  | { readonly name: 'heroStepped' | 'heroWaited' }
  | { readonly name: 'heroJumped'; readonly isSafe: boolean }
  | { readonly name: 'stepRefused'; readonly obstacle: 'edge' | 'robot' }
  | { readonly name: 'robotsCrashed'; readonly count: number; readonly points: number }
  | { readonly name: 'heroLost'; readonly cause: EscapeCause }
  | { readonly name: 'levelWon' | 'levelStarted'; readonly level: number }
);

export interface EscapeView {
  /** With the hero, the cells next to the hero and the last steps drawn in. See `cell.ts`. */
  readonly board: Grid;
  readonly hero: Point;
  readonly robots: number;
  readonly safeJumps: number;
  readonly level: number;
  /** Whether the game waits for `nextLevel`. */
  readonly isLevelWon: boolean;
}

export interface EscapeTypes {
  readonly settings: object;
  readonly state: EscapeState;
  readonly input: EscapeInput;
  readonly event: EscapeEvent;
  readonly view: EscapeView;
  readonly cause: EscapeCause;
}

/** What a rule of Escape returns. */
export type Change = Stepped<EscapeState, EscapeEvent>;
