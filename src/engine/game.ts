/** The contract between a game's rules and the runner: pure functions over plain, readonly data. */
import type { GenericSchema } from 'valibot';
import type { Point } from './geometry';
import type { Seed } from './random';

/** Something that happened in a step. Listeners subscribe to it by name. */
export interface GameEvent {
  readonly name: string;
  /** Where it happened, in the game's own units, so that an effect can be shown there. */
  readonly at?: Point;
}

/** A player who is out of a game, and why. */
export interface Elimination<Cause extends string = string> {
  readonly player: number;
  readonly cause: Cause;
}

/** How a game ended. */
export interface Outcome<Cause extends string = string> {
  /** With several players, `won` means that there is a `winner`. */
  readonly result: 'won' | 'lost' | 'tie';
  readonly winner: number | null;
  readonly cause: Cause;
  /** Everybody who is out, in the order of the players, where `winner` does not tell. */
  readonly eliminations?: readonly Elimination<Cause>[];
}

/** One score per player, and the outcome once there is one. */
export interface Status<Cause extends string = string> {
  readonly scores: readonly number[];
  readonly outcome: Outcome<Cause> | null;
}

/** The types that make up one game, bundled so that generic code needs a single parameter. */
export interface GameTypes {
  readonly settings: unknown;
  readonly state: unknown;
  readonly input: unknown;
  readonly event: GameEvent;
  readonly view: unknown;
  readonly cause: string;
}

/** The result of a step. */
export interface Stepped<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game's rules. The same settings, seed and inputs always give the same game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Rises when a change of rules would alter a recorded run. */
  readonly rulesVersion: number;
  /** The version before this one, which goes on playing the runs that were recorded under it. */
  readonly previous?: Game<T>;
  /** Accepts exactly the settings that `start` can handle. */
  readonly settingsSchema: GenericSchema<unknown, T['settings']>;
  /** `step` handles every input that this accepts, in any state. */
  readonly inputSchema: GenericSchema<unknown, T['input']>;
  /** Inputs that a pause adds to the next step, to release held keys. */
  readonly inputsOnPause?: readonly T['input'][];

  start(settings: T['settings'], seed: Seed): T['state'];
  /** Whether this input sets a waiting game going. */
  begins(state: T['state'], input: T['input']): boolean;
  /** Adds an input to those that wait for the next step. Without this, it is appended. */
  enqueue?(waiting: readonly T['input'][], input: T['input']): readonly T['input'][];
  /** Returning the very same state refuses the inputs: no tick is counted or logged. */
  step(state: T['state'], inputs: readonly T['input'][]): Stepped<T['state'], T['event']>;
  /** Milliseconds to the next step, or null while the game moves only on input. */
  interval(state: T['state']): number | null;
  status(state: T['state']): Status<T['cause']>;
  /** What a player can see. It never holds the random generator. */
  view(state: T['state']): T['view'];
}

/** A computer player. It is asked before each step, and its inputs are logged like a person's. */
export interface Pilot<T extends GameTypes = GameTypes> {
  decide(view: T['view']): readonly T['input'][];
  /** The way that it means to go, for the page to draw. */
  plan?(): readonly Point[];
}
