/** How far a player has come in the adventure. Every part of it only gets better, so copies merge. */
import { revertMembers, revertValue } from '@app/shared/storage/revert';
import * as v from 'valibot';
import { wholeNumber } from './figures';
import { mergeMembers } from './merge-members';

export const STARS = [0, 1, 2] as const;

/** One of a level's three stars, by its place. */
export type Star = (typeof STARS)[number];

export interface LevelProgress {
  /** The stars earned in any attempt, in order. */
  readonly stars: readonly Star[];
  readonly failures: number;
  /** The fewest moves in which the level was won. */
  readonly bestMoves?: number;
  /** The shortest time in which the level was won. */
  readonly bestMs?: number;
}

/** By level id, such as "1-3". */
export type AdventureProgress = Readonly<Record<string, LevelProgress>>;

export const UNPLAYED: LevelProgress = { stars: [], failures: 0 };

export const adventureSchema: v.GenericSchema<unknown, AdventureProgress> = v.record(
  v.string(),
  v.object({
    stars: v.pipe(v.array(v.picklist(STARS)), v.transform(inOrder)),
    failures: wholeNumber,
    bestMoves: v.optional(wholeNumber),
    bestMs: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  }),
);

export function mergeAdventure(
  kept: AdventureProgress,
  added: AdventureProgress,
): AdventureProgress {
  return mergeMembers(kept, added, mergeLevel);
}

/** Undoes a merge. A level that has been played since stays as it is. */
export function revertAdventure(
  now: AdventureProgress,
  before: AdventureProgress,
  after: AdventureProgress,
): AdventureProgress {
  return revertMembers(now, before, after, revertValue);
}

export function starsIn(progress: AdventureProgress): number {
  return Object.values(progress).reduce((sum, { stars }) => sum + stars.length, 0);
}

/** Failures are not added up, which would count those of a restored backup twice. */
function mergeLevel(kept: LevelProgress, added: LevelProgress): LevelProgress {
  const bestMoves = least(kept.bestMoves, added.bestMoves);
  const bestMs = least(kept.bestMs, added.bestMs);
  return {
    stars: inOrder([...kept.stars, ...added.stars]),
    failures: Math.max(kept.failures, added.failures),
    ...(bestMoves !== undefined && { bestMoves }),
    ...(bestMs !== undefined && { bestMs }),
  };
}

function least(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.min(a, b);
}

function inOrder(stars: Star[]): Star[] {
  return STARS.filter((star) => stars.includes(star));
}
