/** A replay is everything that a run is made from. It states no score: playing it gives that. */
import type { Seed } from '../random';

/** Over five hours of the fastest game. */
export const MAX_TICKS = 2_000_000;
export const MAX_UNPACKED_MIB = 4;
/** Far more than two players' hands can give. */
export const MAX_INPUTS_PER_TICK = 1000;

/** Which rules a run was played under. */
export interface RulesId {
  readonly game: string;
  readonly version: number;
}

/** Where the page finds a run's screen, as in `#/play/<mode>?<query>`. */
export interface Address {
  readonly mode: string;
  readonly query: Readonly<Record<string, string>>;
}

/** An input, and the number of steps taken before the step that received it. */
export interface LoggedInput<Input = unknown> {
  readonly tick: number;
  readonly input: Input;
}

/** A run's inputs, dictionary-encoded in columns so that a long log is quick to store and send. */
export interface InputLog {
  /** Each different input, once. */
  readonly distinctInputs: readonly unknown[];
  /** For each input in order, the number of steps taken before it. */
  readonly ticks: readonly number[];
  /** For each input in order, its index in `distinctInputs`. */
  readonly inputIndexes: readonly number[];
}

/** The settings and inputs are unknown until the game's own schemas have checked them. */
export interface Replay {
  readonly rules: RulesId;
  readonly address: Address;
  readonly settings: unknown;
  readonly seed: Seed;
  readonly autopilot: boolean;
  /** Steps taken. A run that was left in mid-game simply stops here. */
  readonly ticks: number;
  readonly log: InputLog;
}
