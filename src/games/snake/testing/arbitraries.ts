/** Random settings and inputs for property tests. */
import { DIRECTIONS } from '@engine/geometry';
import * as fc from 'fast-check';
import { CLASSIC } from '../presets';
import { CHOICES, LIMITS, MAX_SNAKES, type SnakeSettings } from '../settings';
import type { SnakeInput } from '../state';

const within = ([min, max]: readonly [number, number]) => fc.integer({ min, max });

/** Any custom mix, on a board with sides of at most `maxSide`. */
export function anyMix(maxSide: number = LIMITS.width[1]): fc.Arbitrary<SnakeSettings> {
  return fc
    .record({
      width: within([LIMITS.width[0], maxSide]),
      height: within([LIMITS.height[0], maxSide]),
      tick: within(LIMITS.tick),
      accelerate: fc.boolean(),
      edges: fc.constantFrom(...CHOICES.edges),
      food: within(LIMITS.food),
      growth: within(LIMITS.growth),
      maze: fc.constantFrom(...CHOICES.maze),
      bonus: fc.constantFrom(...CHOICES.bonus),
      bricks: fc.constantFrom(...CHOICES.bricks),
      portals: fc.boolean(),
      poison: fc.boolean(),
      crash: fc.constantFrom(...CHOICES.crash),
      players: within(LIMITS.players),
      opponents: fc.constantFrom(0, 0, 0, 1, 2, 3),
      strength: fc.constantFrom(...CHOICES.strength),
    })
    .filter(({ players, opponents }) => players + opponents <= MAX_SNAKES)
    .map((mix) => ({ ...CLASSIC, ...mix }));
}

export const anyInput: fc.Arbitrary<SnakeInput> = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ type: 'nextLevel' } as const) },
  {
    weight: 20,
    arbitrary: fc.record({
      type: fc.constant('turn' as const),
      player: fc.constantFrom(0, 0, 0, 1, 1, 2, 3),
      direction: fc.constantFrom(...DIRECTIONS),
    }),
  },
);
