/** What the recorder hands to the library, and what it gets back to resume. */
import type { Scoring } from '@app/game/scoring';
import type { Replay } from '@engine/replay/replay';

/** What a list of runs shows without playing them. */
export interface RunFacts {
  readonly id: string;
  /** Not for showing: see `storedTitleOf`. Earlier releases stored the game's title in English. */
  readonly title: string;
  /** The id of the top ten that it was played for, if any. */
  readonly board: string | null;
  /** The normalised address, which tells one custom mix from another. Empty for a contest. */
  readonly address: string;
  /** When it was last played, in milliseconds since 1970. It is shown, and orders nothing. */
  readonly playedAt: number;
  readonly playedMs: number;
  /** The first player's. */
  readonly score: number;
  /** Whether it was played to the game's end. */
  readonly isOver: boolean;
}

/** The stored title of a daily challenge's run, in every release and language. */
export const DAILY_TITLE = 'Daily challenge';

export function scoreBoardOf(scoring: Scoring): RunFacts['board'] {
  return scoring.kind === 'topTen' ? scoring.board : null;
}

/** Whether and where a run can be resumed. */
export interface Resumable {
  /** Where it was played, or empty. Of the open runs with one key, the latest is offered. */
  readonly resumeKey: string;
  readonly isOpen: boolean;
}

/** Such as `play/classic?speed=fast`. It is stored, so its form must not change. */
export function resumeKeyOf(kind: string, normalisedAddress: string): string {
  return `${kind}/${normalisedAddress}`;
}

/** Whether it is the player's own run of one of the adventure's levels. */
export function isOfAdventure({ resumeKey }: Resumable): boolean {
  return resumeKey.startsWith(resumeKeyOf('adventure', ''));
}

/** A race has a key for each ghost. `ghostId` is the fingerprint of the ghost's code. */
export function withGhostId(resumeKey: string, ghostId: string): string {
  return `${resumeKey}#${ghostId}`;
}

export function ghostIdIn(resumeKey: string): string | undefined {
  return resumeKey.split('#')[1];
}

/**
 * A point in one recording of a run. Each resumption records a new branch, so that two tabs that
 * play on from one saved run never mix their inputs.
 */
export interface BranchPoint {
  readonly branch: string;
  readonly ticks: number;
  /** A hash of the inputs up to this point, to check that another copy has the same ones. */
  readonly digest?: number;
}

/** How a run stands, with its inputs since the last save that is known to be stored. */
export interface RunSave extends RunFacts, Resumable {
  readonly branch: string;
  /** Set when the player has picked the run from the list, which makes it the latest. */
  readonly isChosen?: boolean;
  /** Where its log begins, or null if it holds the whole log. */
  readonly after: BranchPoint | null;
  readonly replay: Replay;
}

/**
 * `pending`: it waits for IndexedDB. `diverged`: the stored run does not end where its log begins.
 * `superseded`: a copy that got further is stored. `refused`: it is beyond a replay's limits.
 */
export type SaveResult = 'stored' | 'pending' | 'diverged' | 'superseded' | 'refused';

/** An unfinished run, ready to be loaded. */
export interface SavedRun {
  readonly id: string;
  readonly branch: string;
  readonly replay: Replay;
}
