/**
 * Seeded random numbers in integer arithmetic, so that every browser draws the same ones.
 * A generator is a plain number that a game keeps in its state.
 */
import { itemAt } from './lists';

/** A whole number from 0 to {@link MAX_SEED}. */
export type Seed = number;
export const MAX_SEED = 0xffff_ffff;

/** The state of a generator. */
export type Random = number;

/** A drawn value, and the generator to use for the next draw. */
export type Draw<Value> = readonly [value: Value, next: Random];

/** 2³² divided by the golden ratio. It is odd, so the state visits every value. */
const STRIDE = 0x9e37_79b9;

/** Spreads every bit of the input over the output, with the constants of MurmurHash3's finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The generator for a seed. Each list of keys gives an independent stream. */
export function stream(seed: Seed, ...keys: readonly number[]): Random {
  return keys.reduce((state, key) => scramble(state + Math.imul(key + 1, STRIDE)), scramble(seed));
}

/** A whole number from 0 to below `bound`. */
export function drawBelow(random: Random, bound: number): Draw<number> {
  const next = (random + STRIDE) >>> 0;
  return [Math.floor((scramble(next) * bound) / (MAX_SEED + 1)), next];
}

/** One item of a list that is not empty. */
export function drawFrom<Item>(random: Random, items: readonly Item[]): Draw<Item> {
  const [index, next] = drawBelow(random, items.length);
  return [itemAt(items, index), next];
}

/** The items in a random order. */
export function shuffle<Item>(random: Random, items: readonly Item[]): Draw<Item[]> {
  const shuffled: Item[] = [];
  let next = random;
  for (const item of items) {
    let place: number;
    [place, next] = drawBelow(next, shuffled.length + 1);
    shuffled.splice(place, 0, item);
  }
  return [shuffled, next];
}
