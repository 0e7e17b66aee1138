/** A run as the recorder hands it to the library. */
import type { Scoring } from '@app/game/scoring';
import type { Replay } from '@engine/replay/replay';

/** What a list of runs shows without playing them. */
export interface RunFacts {
  readonly id: string;
  readonly title: string;
  /** The id of the top ten that it was played for, if any. */
  readonly board: string | null;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly playedMs: number;
  /** The first player's. */
  readonly score: number;
  /** Whether it was played to the game's end. */
  readonly isOver: boolean;
}

export function scoreBoardOf(scoring: Scoring): RunFacts['board'] {
  return scoring.kind === 'topTen' ? scoring.board : null;
}

/** Whether and where a run can be resumed. */
export interface Resumable {
  /** Where it was played, or empty. Of the runs with one key, only the latest is offered. */
  readonly resumeKey: string;
  readonly isOpen: boolean;
}

/** Such as `play/classic?speed=fast`. It is stored, so its form must not change. */
export function resumeKeyOf(kind: string, normalisedAddress: string): string {
  return `${kind}/${normalisedAddress}`;
}

export interface RecordedRun extends RunFacts, Resumable {
  readonly replay: Replay;
}

/** An unfinished run, ready to be loaded. */
export interface SavedRun {
  readonly id: string;
  readonly replay: Replay;
}
