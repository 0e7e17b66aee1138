/** The messages between the page and the worker, defined once for both sides. */
import type { GameTypes, Status } from '../game';
import type { Point } from '../geometry';
import type { Seed } from '../random';
import type { LoggedInput, Replay, RulesId } from '../replay/replay';
import type { ReplayProblem } from '../replay/replay-problem';
import type { ReplaySummary } from '../replay/timeline';

export type Phase = 'ready' | 'running' | 'paused' | 'over';

/**
 * `stalled`: the page stopped answering. `slept`: the worker's own clock jumped. `restored`: the
 * run was loaded in mid-game.
 */
export type PauseReason = 'asked' | 'stalled' | 'slept' | 'restored';

/** The `runId` of a replay's frames. */
export const WATCHED_RUN = 'watched';

/** A multiple of the game's own speed, or as fast as the machine can go. */
export type Pace = number | 'flatOut';

/** Everything that a new run starts from. */
export interface RunSetup<T extends GameTypes = GameTypes> {
  /** Tells this run's frames from late ones of the run before. It is also its score's id. */
  readonly id: string;
  readonly settings: T['settings'];
  readonly seed: Seed;
  /** Whether the computer plays in the person's place. */
  readonly autopilot: boolean;
  /** That computer opponents take every place, to show a game off. */
  readonly isDemo?: true;
}

/** What the page tells the worker. A command that makes no sense in the phase does nothing. */
export type Command<T extends GameTypes = GameTypes> =
  | { readonly type: 'load'; readonly setup: RunSetup<T>; readonly past?: Replay }
  /** With `waitsForInput` the run is `running`, but takes no step until an input begins it. */
  | { readonly type: 'start'; readonly waitsForInput?: boolean }
  | { readonly type: 'input'; readonly input: T['input'] }
  | { readonly type: 'pause' }
  | { readonly type: 'resume'; readonly countdownMs: number }
  | { readonly type: 'pace'; readonly pace: Pace }
  | { readonly type: 'watch'; readonly replay: Replay }
  | { readonly type: 'seek'; readonly tick: number }
  | { readonly type: 'advance'; readonly tick: number; readonly pace: number }
  | { readonly type: 'ping' }
  | { readonly type: 'acknowledge'; readonly sequence: number };

/** What the worker says while it checks a replay. `survey` is the summary's released name. */
export type Report =
  | { readonly type: 'checking'; readonly share: number }
  | { readonly type: 'checked'; readonly survey: ReplaySummary }
  | { readonly type: 'refused'; readonly problem: ReplayProblem };

/** The answer to a ping. A worker that is too busy to hear one sends it unasked. */
export interface SignOfLife {
  readonly type: 'alive';
}

/** The events that the runner raises for every game. */
export type RunnerEvent =
  | { readonly name: 'started' }
  | { readonly name: 'tick'; readonly tick: number }
  | { readonly name: 'paused'; readonly reason: PauseReason }
  | { readonly name: 'resumed'; readonly countdownMs: number }
  | { readonly name: 'gameOver'; readonly status: Status };

/** How a run stands. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly runId: string;
  readonly rules: RulesId;
  readonly phase: Phase;
  /** Steps taken. */
  readonly tick: number;
  /** How long those steps take at the game's own speed. */
  readonly playedMs: number;
  readonly view: T['view'];
  readonly status: Status<T['cause']>;
  /** Milliseconds of real time to the next step, or null where no timer paces it. */
  readonly interval: number | null;
  /** The way that the autopilot means to go. */
  readonly plan: readonly Point[];
}

/** What the worker tells the page: how the run stands, and what happened since the last frame. */
export interface Frame<T extends GameTypes = GameTypes> extends Snapshot<T> {
  readonly sequence: number;
  readonly events: readonly (RunnerEvent | T['event'])[];
  readonly logged: readonly LoggedInput<T['input']>[];
}
