/** Parties for specs, written short. */
import { NO_PARTY, type Device, type Party, type RoundResult, type Seats } from '../party';
import { withSeated } from '../seats';

const KINDS: Readonly<Record<string, Device['kind']>> = { k: 'keys', p: 'pad', t: 'touch' };

/** A letter for each seat: `k`eys, a `p`ad or `t`ouch of the seat's own number, a `b`ot, or `-`. */
export function seatsOf(letters: string): Seats {
  return letters.split('').reduce((seats, letter, at) => {
    const kind = KINDS[letter];
    return letter === '-' ? seats : withSeated(seats, at, kind ? { kind, index: at } : null);
  }, NO_PARTY.seats);
}

export function resultOf(winners: number[], runId = 'run'): RoundResult {
  return { runId, verdict: winners.length > 1 ? 'shared' : 'won', winners, story: '' };
}

/** With the winners of some rounds, it is between the rounds of a match to three points. */
export function partyOf(letters: string, rounds?: number[][]): Party {
  const results = rounds?.map((winners, index) => resultOf(winners, `run${index}`));
  const match = results ? { seed: 100, firstGame: 0, results, round: null } : null;
  return { ...NO_PARTY, seats: seatsOf(letters), match };
}
