/** A league's table: one row a name, with its best result. */
import { nameKeyOf, type Entry, type League, type Ranking, type Result } from './league';

export interface Standing extends Entry {
  /** Equal results share one. */
  readonly rank: number;
}

type Criterion = (a: Result, b: Result) => number;

const byScore: Criterion = (a, b) => b.score - a.score;
const byWin: Criterion = (a, b) => Number(b.isWon) - Number(a.isWon);
/** A quick crash is no better than a slow one. */
const byTime: Criterion = (a, b) => (a.isWon && b.isWon ? a.ms - b.ms : 0);

const CRITERIA: Readonly<Record<Ranking, readonly Criterion[]>> = {
  score: [byScore, byWin, byTime],
  win: [byWin, byScore, byTime],
  time: [byWin, byTime, byScore],
};

/** Negative where `a` is the better. */
export function compareResults(ranking: Ranking, a: Result, b: Result): number {
  return CRITERIA[ranking].reduce((order, criterion) => order || criterion(a, b), 0);
}

/** The best first. Of equal results, the one that came first. */
export function bestOfEachName({ entries, ranking }: League): Entry[] {
  const bests = new Map<string, Entry>();
  for (const entry of entries.toSorted((a, b) => compareResults(ranking, a, b)))
    if (!bests.has(nameKeyOf(entry.name))) bests.set(nameKeyOf(entry.name), entry);
  return [...bests.values()];
}

export function standingsOf(league: League): Standing[] {
  const bests = bestOfEachName(league);
  return bests.map((entry) => ({
    ...entry,
    rank: 1 + bests.findIndex((other) => compareResults(league.ranking, other, entry) === 0),
  }));
}
