/** The seed of a game whose address names none. */
import type { Seed } from '@engine/random';

export function newSeed(): Seed {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
