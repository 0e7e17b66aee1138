/**
 * A top ten as tabs share it: a last-writer-wins set. Every entry and every removal has a timestamp,
 * so any two copies merge to the same list, in whichever order they meet.
 */
import {
  compareText,
  findById,
  isImported,
  topTen,
  type DatedEntry,
  type RunPoints,
} from './entry';

interface Stamp {
  readonly id: string;
  readonly changed: number;
}

export type StampedEntry = DatedEntry & Stamp;

/** Marks an entry that left the list, so that another tab's older copy does not bring it back. */
export interface Tombstone extends Stamp {
  /** The score that the player removed. Its run is listed again only if it scores more. */
  readonly points?: number;
}

export interface TopTenState {
  readonly entries: readonly StampedEntry[];
  readonly removed: readonly Tombstone[];
}

/** A change to a list. `now` is later than anything on it. The result is ranked and cut to ten. */
export type Edit = (entries: readonly DatedEntry[], now: number) => readonly DatedEntry[];

export const EMPTY_TOP_TEN: TopTenState = { entries: [], removed: [] };

/** Of each kind of tombstone. It is far more than can be made before another tab hears of them. */
const REMOVALS_KEPT = 50;

/** The list after an edit. Whatever changed gets a new timestamp. */
export function applyEdit(state: TopTenState, edit: Edit, clock: number): TopTenState {
  const changed = nextStamp(state, clock);
  const edited = edit(state.entries, changed);
  const entries = topTen(edited).map((entry) => {
    const old = findById(state.entries, entry.id);
    const untouched =
      old?.name === entry.name && old.added === entry.added && old.points <= entry.points;
    return { ...entry, changed: untouched ? old.changed : changed };
  });
  const left = state.entries
    // A lowered score leaves a tombstone too, or another tab's higher copy would win.
    .filter(({ id, points }) => (findById(entries, id)?.points ?? -1) < points)
    .map(({ id, points }) => {
      const isRemovedRun = !findById(edited, id) && !isImported({ id });
      return isRemovedRun ? { id, changed, points } : { id, changed };
    });
  return { entries, removed: latestRemovals([...left, ...state.removed]) };
}

/** Whether the player removed this run's score, and it has scored no more since. */
export function isRemoved({ entries, removed }: TopTenState, { id, points }: RunPoints): boolean {
  return !findById(entries, id) && points <= (findById(removed, id)?.points ?? 0);
}

/** Merges two copies: for each id the later change wins, and a run keeps its higher score. */
export function reconcile(a: TopTenState, b: TopTenState): TopTenState {
  const removed = [...a.removed, ...b.removed];
  const copies = [...a.entries, ...b.entries].filter(
    (entry) => !removed.some((tombstone) => buries(tombstone, entry)),
  );
  const entries = latestOfEach(copies).map((entry) => {
    const points = copies.filter(({ id }) => id === entry.id).map((copy) => copy.points);
    return { ...entry, points: Math.max(...points) };
  });
  return { entries: topTen(entries), removed: latestRemovals(removed) };
}

function buries({ id, changed, points = Infinity }: Tombstone, entry: StampedEntry): boolean {
  return id === entry.id && changed > entry.changed && points >= entry.points;
}

/** The clock's time, or just after the latest timestamp if the clock is not past that. */
export function nextStamp({ entries, removed }: TopTenState, clock: number): number {
  const stamps = [...entries, ...removed].map(({ changed }) => changed);
  const latest = Math.max(0, ...stamps, ...entries.map(({ added }) => added));
  return Math.max(clock, latest + 1);
}

/** The player's removals are counted apart, so that scores that are pushed off never crowd them out. */
export function latestRemovals(removed: readonly Tombstone[]): Tombstone[] {
  const latest = latestOfEach(removed);
  return [
    ...latest.filter(({ points }) => points !== undefined).slice(0, REMOVALS_KEPT),
    ...latest.filter(({ points }) => points === undefined).slice(0, REMOVALS_KEPT),
  ];
}

/** One item for each id, latest first. Tabs must break a tie alike, so the content decides it. */
function latestOfEach<Item extends Stamp & Partial<DatedEntry>>(items: readonly Item[]): Item[] {
  const content = ({ id, added, name, points }: Item): string =>
    JSON.stringify([id, added, name, points]);
  return items
    .toSorted((a, b) => b.changed - a.changed || compareText(content(a), content(b)))
    .filter((item, _, sorted) => findById(sorted, item.id) === item);
}
