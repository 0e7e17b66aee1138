/** Draws a seed and a mix from a date alone, so that they are the same for everyone. */
import { dayOfDate, type Day } from '@app/data/results/day';
import { drawBelow, MAX_SEED, stream, type Seed } from '@engine/random';
import type { Mix } from '@games/snake/settings';
import { firstDraw } from './first-draw';
import { secondDraw } from './second-draw';

/** The first day of the calendar, and of the medals. */
export const FIRST_DAY = dayOfDate('2026-01-01');
export const SECOND_DRAW_FROM = dayOfDate('2027-01-01');

export interface Drawn {
  readonly seed: Seed;
  readonly mix: Mix;
}

export function seedOf(day: Day): Seed {
  return drawBelow(stream(day, 0), MAX_SEED + 1)[0];
}

/** `take` counts the day's mixes that were turned down. Days before 2027 have only one. */
export function draw(day: Day, take: number): Drawn {
  return {
    seed: seedOf(day),
    mix: day < SECOND_DRAW_FROM ? firstDraw(day) : secondDraw(day, take),
  };
}
