/** How a backup's tallies are merged in, and taken out again. */
import { revertMembers } from '@app/shared/storage/revert';
import { range } from '@engine/lists';
import { NO_TALLY, type Tallies, type Tally } from './personal-results';

export function gamesIn({ wins, ties, losses = 0 }: Tally): number {
  return wins.reduce((sum, won) => sum + won, ties + losses);
}

/** Keeps the tally with more games. Adding them would count a restored backup's games twice. */
export function mergeTallies(kept: Tallies, added: Tallies): Tallies {
  const longer = Object.entries(added).filter(
    ([key, tally]) => gamesIn(tally) > gamesIn(kept[key] ?? NO_TALLY),
  );
  return { ...kept, ...Object.fromEntries(longer) };
}

/** Goes back to the tallies before a merge, plus the games that were played since. */
export function revertTallies(now: Tallies, before: Tallies, after: Tallies): Tallies {
  return revertMembers(now, before, after, revertTally);
}

function revertTally(now = NO_TALLY, before?: Tally, after = NO_TALLY): Tally | undefined {
  if (gamesIn(now) <= gamesIn(after)) return before;
  const old = before ?? NO_TALLY;
  const reverted = (figure: (tally: Tally) => number | undefined): number =>
    (figure(old) ?? 0) + Math.max(0, (figure(now) ?? 0) - (figure(after) ?? 0));
  const players = range(Math.max(old.wins.length, now.wins.length));
  return {
    wins: players.map((player) => reverted(({ wins }) => wins[player])),
    ties: reverted(({ ties }) => ties),
    losses: reverted(({ losses }) => losses),
    runs: [...old.runs, ...now.runs.filter((id) => !after.runs.includes(id))],
  };
}
