/** The entries of a top ten, and their order. */
import type { ScoreRecord } from '../score-file/codec';

export const LIST_LENGTH = 10;

/** Starts the id of an entry that came from a score file, which has only a name and points. */
export const IMPORTED_PREFIX = 'file-';

export interface Entry extends ScoreRecord {
  /** The id of the run, for a score that was played here. */
  readonly id: string;
}

export interface DatedEntry extends Entry {
  /** When it joined the list, in milliseconds since 1970. Of equal scores the older is first. */
  readonly added: number;
}

export type RunPoints = Pick<Entry, 'id' | 'points'>;

export function isImported({ id }: Pick<Entry, 'id'>): boolean {
  return id.startsWith(IMPORTED_PREFIX);
}

/** The best ten, in an order that every tab agrees on. */
export function topTen<Item extends DatedEntry>(entries: readonly Item[]): Item[] {
  return entries
    .toSorted((a, b) => b.points - a.points || a.added - b.added || compareText(a.id, b.id))
    .slice(0, LIST_LENGTH);
}

/** Orders by code unit, which unlike `localeCompare` is the same in every browser. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function findById<Item extends Pick<Entry, 'id'>>(
  items: readonly Item[],
  id: string | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}
