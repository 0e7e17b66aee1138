/** The mixes of the days before 2027. They are released, so nothing here may change. */
import type { Day } from '@app/data/results/day';
import { itemAt } from '@engine/lists';
import { drawFrom, shuffle, stream } from '@engine/random';
import { DEFAULT_MIX, type Mix } from '@games/snake/settings';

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

/** The keys of a day's random streams. 0 is its seed's. */
const STREAM = { board: 1, twists: 2, choice: 3 };

export function firstDraw(day: Day): Mix {
  const [board] = drawFrom(stream(day, STREAM.board), BOARDS);
  const [twists] = shuffle(stream(day, STREAM.twists), TWISTS);
  let mix = { ...DEFAULT_MIX, ...board };
  for (let index = 0; index < TWISTS_A_DAY; index++) {
    const [choice] = drawFrom(stream(day, STREAM.choice, index), itemAt(twists, index));
    mix = { ...mix, ...choice };
  }
  return mix;
}
