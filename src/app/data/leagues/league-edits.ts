/** Changes to the leagues, and the way to take one back. */
import { revertMembers, revertValue } from '@app/shared/storage/revert';
import { mergeMembers } from '../progress/merge-members';
import { entryKeyOf, nameKeyOf, type Entry, type League, type Leagues } from './league';
import { bestOfEachName } from './standings';

/** Adds the entries that it lacks. A beaten one gives up its replay, to save room. */
export function withEntries(league: League, added: readonly Entry[]): League {
  const byKey = new Map<string, Entry>();
  for (const entry of [...league.entries, ...added]) {
    const known = byKey.get(entryKeyOf(entry)) ?? entry;
    byKey.set(entryKeyOf(entry), { ...known, code: known.code ?? entry.code });
  }
  const all = [...byKey.values()];
  const bests = new Set(bestOfEachName({ ...league, entries: all }));
  const entries = all.map((entry) => (bests.has(entry) ? entry : { ...entry, code: undefined }));
  return { ...league, entries };
}

export function withoutName(league: League, name: string): League {
  const entries = league.entries.filter((entry) => nameKeyOf(entry.name) !== nameKeyOf(name));
  return { ...league, entries };
}

export function mergeLeagues(kept: Leagues, added: Leagues): Leagues {
  return mergeMembers(kept, added, (league, other) => withEntries(league, other.entries));
}

/** Takes out the entries that the change added, and puts back those that it took out. */
function revertLeague(now?: League, before?: League, after?: League): League | undefined {
  if (!now || !before || !after) return revertValue(now, before, after);
  const keysIn = ({ entries }: League): Set<string> => new Set(entries.map(entryKeyOf));
  const [keysNow, keysAfter] = [keysIn(now), keysIn(after)];
  const isAsChanged = (entry: Entry): boolean => keysAfter.has(entryKeyOf(entry));
  const earlier = before.entries.filter((one) => !isAsChanged(one) || keysNow.has(entryKeyOf(one)));
  const later = now.entries.filter((entry) => !isAsChanged(entry));
  return withEntries({ ...now, entries: earlier }, later);
}

export function revertLeagues(now: Leagues, before: Leagues, after: Leagues): Leagues {
  return revertMembers(now, before, after, revertLeague);
}
