/** The 7-bag randomiser: deals all seven shapes in a shuffled order, then shuffles them again. */
import { itemAt } from '@engine/lists';
import { shuffle, type Random } from '@engine/random';
import { SHAPES, type Shape } from './pieces';

export const PREVIEW_LENGTH = 5;

export interface Bag {
  readonly upcoming: readonly Shape[];
  readonly random: Random;
}

function refilled(bag: Bag): Bag {
  if (bag.upcoming.length > PREVIEW_LENGTH) return bag;
  const [shapes, random] = shuffle(bag.random, SHAPES);
  return { upcoming: [...bag.upcoming, ...shapes], random };
}

/** The next shape, and a bag that still holds a full preview. */
export function deal(bag: Bag): readonly [Shape, Bag] {
  const { upcoming, random } = refilled(bag);
  return [itemAt(upcoming, 0), { upcoming: upcoming.slice(1), random }];
}
