/**
 * The challenge of a day, computed from its date alone so that it is the same for everyone. Changing
 * a list here changes every day's challenge.
 */
import type { Day } from '@app/data/results/day';
import { MIX_PARAMS, type Mix } from '@app/screens/snake/mix';
import { readParams } from '@app/shared/address/param';
import { itemAt } from '@engine/lists';
import { drawBelow, drawFrom, MAX_SEED, shuffle, stream, type Seed } from '@engine/random';

/** Boards that fit a phone, at speeds that a thumb can follow. */
const BOARDS: readonly Partial<Mix>[] = [
  { width: 20, height: 16, tick: 150 },
  { width: 20, height: 20, tick: 135 },
  { width: 24, height: 16, tick: 125 },
  { width: 24, height: 20, tick: 110 },
  { width: 28, height: 18, tick: 100 },
];

/** A day takes one choice from each of a few of these. */
const TWISTS: readonly (readonly Partial<Mix>[])[] = [
  [{ maze: 'box' }, { maze: 'cross' }, { maze: 'pillars' }, { maze: 'lanes' }, { maze: 'rooms' }],
  [{ edges: 'wrap' }],
  [{ accelerate: true }],
  [{ food: 2 }, { food: 3 }],
  [{ growth: 2 }, { growth: 3 }],
  [{ bonus: 'lasting' }, { bonus: 'timed' }],
  [{ bricks: 'timed' }, { bricks: 'food' }],
  [{ portals: true }],
  [{ poison: true }],
];
const TWISTS_A_DAY = 3;

/** The keys of a day's random streams. */
const STREAM = { seed: 0, board: 1, twists: 2, choice: 3 };

export interface Challenge {
  readonly seed: Seed;
  readonly mix: Mix;
}

export function challengeOf(day: Day): Challenge {
  const [seed] = drawBelow(stream(day, STREAM.seed), MAX_SEED + 1);
  const [board] = drawFrom(stream(day, STREAM.board), BOARDS);
  const [twists] = shuffle(stream(day, STREAM.twists), TWISTS);
  let mix = { ...readParams(MIX_PARAMS, {}).values, ...board };
  for (let index = 0; index < TWISTS_A_DAY; index++) {
    const [choice] = drawFrom(stream(day, STREAM.choice, index), itemAt(twists, index));
    mix = { ...mix, ...choice };
  }
  return { seed, mix };
}
