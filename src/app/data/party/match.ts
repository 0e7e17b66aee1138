/** How a match begins, goes on and ends, and how its players stand. */
import type { Seed } from '@engine/random';
import { canPlay, MAX_FIRST_SEED } from './party';
import type { Match, Party, RoundResult, Seat } from './party';

export interface Standing {
  /** The number of its seat. */
  readonly at: number;
  readonly seat: Seat;
  readonly points: number;
  /** From 1. Players with equal points share one. */
  readonly place: number;
}

/** The best first. */
export function standingsOf({ seats, match }: Party): Standing[] {
  const results = match?.results ?? [];
  const rows = seats.flatMap((seat, at) =>
    seat ? { at, seat, points: results.filter(({ winners }) => winners.includes(at)).length } : [],
  );
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ points }) => points > row.points).length }))
    .sort((a, b) => a.place - b.place);
}

/** Those in first place, once they have the points that win. */
export function finalistsOf(party: Party): Standing[] {
  return standingsOf(party).filter(
    ({ place, points }) => place === 1 && points >= party.plan.target,
  );
}

/** Finalists who are level play on, unless all are bots: nobody wants to wait for those. */
export function isDecided(party: Party): boolean {
  const finalists = finalistsOf(party);
  return (
    finalists.length === 1 || (finalists.length > 1 && !finalists.some(({ seat }) => seat.device))
  );
}

/** The seed of the round in play. Seeds that count up pass the places round where they differ. */
export function roundSeedOf(match: Match | null): Seed | null {
  return match?.round ? match.seed + match.results.length : null;
}

/** Begins a match. A rematch takes up the rotation where the last one left off. */
export function withNewMatch(party: Party, seed: Seed, isTurned: boolean): Party {
  const { seats, plan, match } = party;
  if (!canPlay(seats) || (match && !isDecided(party))) return party;
  const firstGame = match ? (match.firstGame + match.results.length) % plan.games.length : 0;
  const begun = { seed: seed % MAX_FIRST_SEED, firstGame, results: [], round: { isTurned } };
  return { ...party, match: begun };
}

export function withNextRound(party: Party, isTurned: boolean): Party {
  const { match } = party;
  if (!match || match.round || isDecided(party)) return party;
  return { ...party, match: { ...match, round: { isTurned } } };
}

/** A round counts once, even if two tabs play it to its end. */
export function withResult(party: Party, seed: Seed, result: RoundResult): Party {
  const { match } = party;
  if (!match || roundSeedOf(match) !== seed) return party;
  return { ...party, match: { ...match, results: [...match.results, result], round: null } };
}

export function withoutMatch(party: Party): Party {
  return { ...party, match: null };
}
