/** The results kept beside the top tens: a personal best per mix, and tallies of wins. */
import type { Outcome } from '@engine/game';
import { range } from '@engine/lists';
import * as v from 'valibot';

/** A tally keeps this many run ids, so that a run that ends in two tabs is counted once. */
const REMEMBERED_RUNS = 20;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const bestsSchema = v.record(v.string(), count);
export type Bests = v.InferOutput<typeof bestsSchema>;

const tallySchema = v.object({
  wins: v.array(count),
  ties: count,
  /** Games that no one snake won, because every person was out while several bots were left. */
  losses: v.optional(count),
  runs: v.array(v.string()),
});
export type Tally = v.InferOutput<typeof tallySchema>;

export const talliesSchema = v.record(v.string(), tallySchema);
export type Tallies = v.InferOutput<typeof talliesSchema>;

export const NO_TALLY: Tally = { wins: [], ties: 0, runs: [] };

/** Keeps the higher of each pair of bests. */
export function mergeBests(kept: Bests, added: Bests): Bests {
  const higher = Object.entries(added).filter(([key, points]) => points > (kept[key] ?? 0));
  return { ...kept, ...Object.fromEntries(higher) };
}

export function countRun(tally: Tally, runId: string, { result, winner }: Outcome): Tally {
  if (tally.runs.includes(runId)) return tally;
  const players = range(Math.max(tally.wins.length, (winner ?? 0) + 1));
  return {
    wins: players.map((player) => (tally.wins[player] ?? 0) + (player === winner ? 1 : 0)),
    ties: tally.ties + (result === 'tie' ? 1 : 0),
    losses: (tally.losses ?? 0) + (result === 'lost' ? 1 : 0),
    runs: [...tally.runs, runId].slice(-REMEMBERED_RUNS),
  };
}
