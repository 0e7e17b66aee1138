/** A run as the play page hands it to the library. */
import { InjectionToken } from '@angular/core';
import type { Screen } from '@app/game/screen';
import type { Replay } from '@engine/replay/replay';

/** The name of the IndexedDB database that holds the runs. */
export const RUN_DATABASE = new InjectionToken<string>('RUN_DATABASE', {
  factory: () => 'snake-arcade-runs',
});

/** What a list of runs shows without playing them. */
export interface RunFacts {
  readonly id: string;
  readonly title: string;
  /** The top ten that it was played for, if any. */
  readonly board: string | null;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly playedMs: number;
  /** The first player's. */
  readonly score: number;
  /** Whether it was played to the game's end. */
  readonly isOver: boolean;
}

/** The facts that a run takes from its screen. */
export function factsOf({ title, scoring }: Screen): Pick<RunFacts, 'title' | 'board'> {
  return { title, board: scoring.kind === 'topTen' ? scoring.board : null };
}

/** Whether and where a run can be resumed. */
export interface Resumable {
  /** Equal for runs of one mode with the same settings. Only the latest of them is offered. */
  readonly slot: string;
  readonly isOpen: boolean;
}

export interface RecordedRun extends RunFacts, Resumable {
  readonly replay: Replay;
}
