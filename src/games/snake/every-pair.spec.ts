import { idOf, isOn, type Mechanic } from './core/mechanic';
import { MIXABLE_MECHANICS } from './mechanics/all-mechanics';
import { DEFAULT_MIX, settingsOf, withMechanic } from './settings';
import { playChecked } from './testing/checked-game';
import { canBePlayed } from './testing/random-mix';

const MECHANICS: readonly Mechanic[] = MIXABLE_MECHANICS;
/** Small, so that meals and meetings come often. */
const BOARD = { ...DEFAULT_MIX, width: 14, height: 11 };

const mixOf = (pair: readonly Mechanic[], opponents = 0) =>
  pair.reduce(withMechanic, { ...BOARD, opponents });

/** A mechanic with itself is that mechanic alone. Two values of one setting are not a pair. */
function pairsFrom(first: Mechanic) {
  return MECHANICS.slice(MECHANICS.indexOf(first))
    .map((second) => [first, second] as const)
    .filter((pair) => pair.every((mechanic) => isOn(mixOf(pair), mechanic)));
}

describe('every pair of mechanics', () => {
  for (const first of MECHANICS) {
    it(`with ${idOf(first)} and a later one keeps the rules for all, alone and with rivals`, () => {
      const games = pairsFrom(first)
        .flatMap((pair) => [mixOf(pair), mixOf(pair, 2)])
        .filter(canBePlayed)
        .map((mix, seed) =>
          playChecked({ settings: settingsOf(mix), seed, carefulTurns: 45, carelessTurns: 15 }),
        );
      const ticks = games.reduce((sum, game) => sum + game.ticks, 0);
      expect(ticks / games.length)
        .withContext('the mean ticks of a game')
        .toBeGreaterThan(25);
    });
  }

  it('can be played, apart from at most a dozen', () => {
    const refused = MECHANICS.flatMap(pairsFrom).filter((pair) => !canBePlayed(mixOf(pair)));
    expect(refused.length)
      .withContext(refused.map((pair) => pair.map(idOf).join(' and ')).join(', '))
      .toBeLessThanOrEqual(12);
  });
});
