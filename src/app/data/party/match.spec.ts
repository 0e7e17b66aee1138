import {
  isDecided,
  roundSeedOf,
  standingsOf,
  withNewMatch,
  withNextRound,
  withResult,
} from './match';
import { partyOf, resultOf } from './testing/parties';

describe('a match', () => {
  it('gives equal points an equal place', () => {
    const standings = standingsOf(partyOf('kkkk', [[2], [2, 3], [1]]));
    expect(standings.map(({ at, points, place }) => [at, points, place])).toEqual([
      [2, 2, 1],
      [1, 1, 2],
      [3, 1, 2],
      [0, 0, 4],
    ]);
  });

  it('ends when one player has the points', () => {
    expect(isDecided(partyOf('kk', [[0], [0], [1]]))).toBeFalse();
    const won = partyOf('kk', [[0], [0], [0]]);
    expect(isDecided(won)).toBeTrue();
    expect(withNextRound(won, false)).toBe(won);
  });

  it('goes on while its leaders are level, unless they are all bots', () => {
    const level = [
      [1, 2],
      [1, 2],
      [1, 2],
    ];
    expect(isDecided(partyOf('kkb', level))).toBeFalse();
    expect(isDecided(partyOf('kkb', [...level, [2]]))).toBeTrue();
    expect(isDecided(partyOf('kbb', level))).toBeTrue();
  });

  it('counts a round once, and gives the next the following seed', () => {
    const begun = withNewMatch(partyOf('kb'), 7, false);
    const played = withResult(begun, 7, resultOf([0]));
    const next = withNextRound(played, false);
    expect([begun, played, next].map(({ match }) => roundSeedOf(match))).toEqual([7, null, 8]);
    expect(withResult(played, 7, resultOf([1]))).toBe(played);
    expect(withResult(next, 7, resultOf([1]))).toBe(next);
  });

  it('is not replaced while it goes on, and its rematch takes up the rotation', () => {
    const open = partyOf('kk', [[0]]);
    expect(withNewMatch(open, 7, false)).toBe(open);
    const { match } = withNewMatch(partyOf('kk', [[0], [0], [0]]), 7, false);
    expect([match!.firstGame, match!.results]).toEqual([3, []]);
  });
});
