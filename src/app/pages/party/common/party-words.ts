/** What the party says about a round, a match and a seat. */
import { finalistsOf, isDecided } from '@app/data/party/match';
import type { Party, Plan, RoundResult, Seat, Seats } from '@app/data/party/party';

function listOf(seats: readonly (Seat | null | undefined)[]): string {
  return new Intl.ListFormat('en-GB').format(seats.flatMap((seat) => seat?.name ?? []));
}

export function roundHeadline({ verdict, winners }: RoundResult, seats: Seats): string {
  const names = listOf(winners.map((at) => seats[at]));
  switch (verdict) {
    case 'won':
      return `${names} wins the round!`;
    case 'shared':
      return `${names} tie, so each gets a point.`;
    case 'level':
      return 'Everybody ties, so nobody gets a point.';
    case 'bots':
      return `Only the bots ${names} are left, so each gets a point.`;
  }
}

export function targetSentence({ target }: Plan): string {
  return target === 1 ? 'The first to win a round wins.' : `The first to ${target} points wins.`;
}

/** Who has won the match, or what it takes. */
export function matchSentence(party: Party): string {
  const finalists = finalistsOf(party);
  const names = listOf(finalists.map(({ seat }) => seat));
  if (finalists.length === 0) return targetSentence(party.plan);
  if (finalists.length === 1) return `${names} wins the match!`;
  return isDecided(party)
    ? `${names} share the match!`
    : `${names} are level, so the match goes on until one player leads.`;
}

export function lostPadSentence({ name }: Seat): string {
  return `${name} has no gamepad. Press a button on it, or on any free gamepad or set of keys.`;
}
