/** The changes that can be made to a top ten, as pure functions of the list. */
import { sameRecord, type ScoreRecord } from '../score-file/codec';
import {
  findById,
  IMPORTED_PREFIX,
  isImported,
  topTen,
  type DatedEntry,
  type Entry,
} from './entry';
import type { Edit } from './top-ten-state';

/** Adds a run. One that is already listed keeps its name and the higher of its scores. */
export function withRun(run: Entry): Edit {
  return (entries, now) => merged([{ ...run, added: now }])(entries, now);
}

export function renamed(id: string, name: string): Edit {
  return (entries) => entries.map((entry) => (entry.id === id ? { ...entry, name } : entry));
}

export function without(id: string): Edit {
  return (entries) => entries.filter((entry) => entry.id !== id);
}

export const cleared: Edit = () => [];

/** Adds the entries that the list lacks, going by their ids. */
function merged(incoming: readonly DatedEntry[]): Edit {
  return (entries) => [
    ...entries.map((entry) => ({
      ...entry,
      points: Math.max(entry.points, findById(incoming, entry.id)?.points ?? 0),
    })),
    ...incoming.filter(({ id }) => !findById(entries, id)),
  ];
}

/** Adds a backup's entries. One that came from a file on either side is matched by its content. */
export function withBackup(backup: readonly DatedEntry[]): Edit {
  return (entries, now) => {
    const unmatched = entries.filter(({ id }) => !findById(backup, id));
    const fromBackup = backup.map((entry) => {
      if (findById(entries, entry.id)) return entry;
      const match = takeMatch(unmatched, entry, (other) => isImported(entry) || isImported(other));
      return match ? mergeCopies(match, entry) : entry;
    });
    const known = entries.filter(({ id }) => findById(backup, id));
    return merged(fromBackup)([...known, ...unmatched], now);
  };
}

/** Adds the records that the list lacks. Two equal records need two equal entries to match them. */
export function withRecords(records: readonly ScoreRecord[], batchId: string): Edit {
  return (entries, now) => {
    const unmatched = [...entries];
    const fresh = asEntries(records, batchId, now).filter((entry) => !takeMatch(unmatched, entry));
    return [...entries, ...fresh];
  };
}

/** Makes the records the whole list. An entry that is among them keeps its id. */
export function replacedBy(records: readonly ScoreRecord[], batchId: string): Edit {
  return (entries, now) => {
    const unmatched = [...entries];
    return asEntries(records, batchId, now).map((entry) => ({
      ...entry,
      id: takeMatch(unmatched, entry)?.id ?? entry.id,
    }));
  };
}

/** Undoes the change from `before` to `after`, and keeps what has happened since. */
export function undone(before: readonly DatedEntry[], after: readonly DatedEntry[]): Edit {
  return (entries) => [
    ...before.filter(({ id }) => !findById(after, id) && !findById(entries, id)),
    ...entries.flatMap((entry) => {
      const [old, made] = [findById(before, entry.id), findById(after, entry.id)];
      if (!made) return { ...entry, added: old?.added ?? entry.added };
      const hasScoredSince = entry.points > made.points;
      if (!old) return hasScoredSince ? entry : [];
      const name = entry.name === made.name ? old.name : entry.name;
      return { ...old, name, points: hasScoredSince ? entry.points : old.points };
    }),
  ];
}

function asEntries(records: readonly ScoreRecord[], batchId: string, now: number): DatedEntry[] {
  return topTen(
    records.map(({ name, points }, index) => ({
      id: `${IMPORTED_PREFIX}${batchId}-${index}`,
      name,
      points,
      added: now + index,
    })),
  );
}

/** Keeps the older date, and a run's id over an imported one, since the id leads to the replay. */
function mergeCopies(here: DatedEntry, there: DatedEntry): DatedEntry {
  return { ...(isImported(here) ? there : here), added: Math.min(here.added, there.added) };
}

/** Takes an entry with the same name and points out of `pool`, so that it is matched only once. */
function takeMatch(
  pool: DatedEntry[],
  record: ScoreRecord,
  mayMatch: (entry: Entry) => boolean = () => true,
): DatedEntry | undefined {
  const index = pool.findIndex((entry) => sameRecord(entry, record) && mayMatch(entry));
  return index < 0 ? undefined : pool.splice(index, 1)[0];
}
