/**
 * A top ten as tabs share it: a last-writer-wins set. Every entry and every removal has a timestamp,
 * so any two copies merge to the same list, in whichever order they meet.
 */
import { compareText, findById, topTen, type DatedEntry } from './entry';

interface Stamp {
  readonly id: string;
  readonly changed: number;
}

export type StampedEntry = DatedEntry & Stamp;

export interface TopTenState {
  readonly entries: readonly StampedEntry[];
  /** Tombstones of entries that left the list, so that another tab's older copy does not bring them back. */
  readonly removed: readonly Stamp[];
}

/** A change to a list. `now` is later than anything on it. The result is ranked and cut to ten. */
export type Edit = (entries: readonly DatedEntry[], now: number) => readonly DatedEntry[];

export const EMPTY_TOP_TEN: TopTenState = { entries: [], removed: [] };

/** Far more removals than can happen before another tab hears of them. */
const REMOVALS_KEPT = 50;

/** The list after an edit. Whatever changed gets a new timestamp. */
export function applyEdit(state: TopTenState, edit: Edit, clock: number): TopTenState {
  const changed = nextStamp(state, clock);
  const entries = topTen(edit(state.entries, changed)).map((entry) => {
    const old = findById(state.entries, entry.id);
    const untouched = old?.name === entry.name && old.added === entry.added;
    return { ...entry, changed: untouched ? old.changed : changed };
  });
  const left = state.entries.map(({ id }) => ({ id, changed }));
  return { entries, removed: latestRemovals([...left, ...state.removed], entries) };
}

/** Merges two copies: for each id the later change wins, and a run keeps its higher score. */
export function reconcile(a: TopTenState, b: TopTenState): TopTenState {
  const removed = [...a.removed, ...b.removed];
  const copies = [...a.entries, ...b.entries].filter(
    (entry) => !removed.some(({ id, changed }) => id === entry.id && changed > entry.changed),
  );
  const entries = latestOfEach(copies).map((entry) => {
    const points = copies.filter(({ id }) => id === entry.id).map((copy) => copy.points);
    return { ...entry, points: Math.max(...points) };
  });
  return { entries: topTen(entries), removed: latestRemovals(removed, entries) };
}

/** The clock's time, or just after the latest timestamp if the clock is not past that. */
function nextStamp({ entries, removed }: TopTenState, clock: number): number {
  const stamps = [...entries, ...removed].map(({ changed }) => changed);
  const latest = Math.max(0, ...stamps, ...entries.map(({ added }) => added));
  return Math.max(clock, latest + 1);
}

function latestRemovals(removed: readonly Stamp[], entries: readonly Stamp[]): Stamp[] {
  return latestOfEach(removed.filter(({ id }) => !findById(entries, id))).slice(0, REMOVALS_KEPT);
}

/** One item for each id, latest first. Tabs must break a tie alike, so the content decides it. */
function latestOfEach<Item extends Stamp & Partial<DatedEntry>>(items: readonly Item[]): Item[] {
  const content = ({ id, added, name }: Item): string => JSON.stringify([id, added, name]);
  return items
    .toSorted((a, b) => b.changed - a.changed || compareText(content(a), content(b)))
    .filter((item, _, sorted) => findById(sorted, item.id) === item);
}
