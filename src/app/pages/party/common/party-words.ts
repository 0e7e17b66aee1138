/** What the party says about a round, a match and a seat. */
import { finalistsOf, isDecided } from '@app/data/party/match';
import type { Party, Plan, RoundResult, Seat, Seats } from '@app/data/party/party';
import { colourName } from '@app/screens/snake/party/colours';
import { icu } from '@app/shared/formatting/icu';
import { listWithAnd } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';

function listOf(seats: readonly (Seat | null | undefined)[]): string {
  return listWithAnd(seats.flatMap((seat) => (seat ? isolate(seat.name) : [])));
}

export function roundHeadline({ verdict, winners }: RoundResult, seats: Seats): string {
  const names = listOf(winners.map((at) => seats[at]));
  switch (verdict) {
    case 'won':
      return $localize`${names}:name: wins the round!`;
    case 'shared':
      return $localize`${names}:names: tie, so each gets a point.`;
    case 'level':
      return $localize`Everybody ties, so nobody gets a point.`;
    case 'bots':
      return $localize`Only the bots ${names}:names: are left, so each gets a point.`;
  }
}

export function targetSentence({ target }: Plan): string {
  return target === 1
    ? $localize`The first to win a round wins.`
    : icu($localize`The first to {target, plural, one {# point} other {# points}} wins.`, {
        target,
      });
}

/** Who has won the match, or what it takes. */
export function matchSentence(party: Party): string {
  const finalists = finalistsOf(party);
  const names = listOf(finalists.map(({ seat }) => seat));
  if (finalists.length === 0) return targetSentence(party.plan);
  if (finalists.length === 1) return $localize`${names}:name: wins the match!`;
  return isDecided(party)
    ? $localize`${names}:names: share the match!`
    : $localize`${names}:names: are level, so the match goes on until one player leads.`;
}

export function colourSentence({ name, colour }: Seat): string {
  return $localize`${isolate(name)}:name: is ${colourName(colour)}:colour:.`;
}

export function lostPadSentence({ name }: Seat): string {
  return $localize`${isolate(name)}:name: has no gamepad. Press a button on it, or on any free gamepad or set of keys.`;
}
