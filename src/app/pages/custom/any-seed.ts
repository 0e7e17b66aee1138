/** A seed for a game or a mix that need not be found again. */
import { MAX_SEED, type Seed } from '@engine/random';

export function anySeed(): Seed {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
