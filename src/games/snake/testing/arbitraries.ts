/** Random settings and inputs for property tests. */
import { DIRECTIONS } from '@engine/geometry';
import * as fc from 'fast-check';
import { MAX_SNAKES, STRENGTH, TICK, WIDTH } from '../core/settings';
import type { SnakeInput } from '../core/state';
import { settingsOf, type SnakeSettings } from '../settings';
import { withRandomMechanics } from './random-mix';

/** With more, most games end before a test has seen much. `npm run soak` has no such limit. */
const MOST_MECHANICS = 10;

/** Any custom mix, on a board with sides of at most `maxSide`. Half have no computer opponent. */
export function anyMix(maxSide: number = WIDTH.limits[1]): fc.Arbitrary<SnakeSettings> {
  const side = fc.integer({ min: WIDTH.limits[0], max: maxSide });
  const base = fc
    .record({
      width: side,
      height: side,
      tick: fc.integer({ min: TICK.limits[0], max: TICK.limits[1] }),
      players: fc.constantFrom(1, 2),
      opponents: fc.constantFrom(0, 0, 0, 1, 2, 3),
      strength: fc.constantFrom(...STRENGTH.options),
    })
    .filter(({ players, opponents }) => players + opponents <= MAX_SNAKES);
  return fc
    .tuple(base, fc.noBias(fc.nat()))
    .map(([board, seed]) => settingsOf(withRandomMechanics(board, seed, MOST_MECHANICS)));
}

export const anyInput: fc.Arbitrary<SnakeInput> = fc.oneof(
  {
    weight: 1,
    arbitrary: fc.constantFrom<SnakeInput>(
      { type: 'nextLevel' },
      { type: 'undo' },
      { type: 'giveUp' },
    ),
  },
  {
    weight: 20,
    arbitrary: fc.record({
      type: fc.constant('turn' as const),
      player: fc.constantFrom(0, 0, 0, 1, 1, 2, 3),
      direction: fc.constantFrom(...DIRECTIONS),
    }),
  },
);
