/** The challenge of a day: its draw, and the targets that the book holds for it. */
import { dateOf, type Day } from '@app/data/results/day';
import type { Seed } from '@engine/random';
import type { Book } from './book';
import recorded from './book.json';
import { draw, FIRST_DAY, SECOND_DRAW_FROM, seedOf, type Drawn } from './draw';
import { targetsFor, type Target } from './medals';

const BOOK: Book = recorded;
const END_OF_BOOK = FIRST_DAY + BOOK.golds.length;

/** After the book's end its days from 2027 come round again, so that no target is unproven. */
function pageOf(day: Day): Day {
  if (day < END_OF_BOOK) return day;
  return SECOND_DRAW_FROM + ((day - SECOND_DRAW_FROM) % (END_OF_BOOK - SECOND_DRAW_FROM));
}

export function challengeOf(day: Day): Drawn {
  const page = pageOf(day);
  return draw(page, BOOK.takes[dateOf(page)] ?? 0);
}

/** A day before the calendar's first, which only a wrong clock can show, has none. */
export function targetsOf(day: Day): readonly Target[] {
  const gold = BOOK.golds[pageOf(day) - FIRST_DAY];
  return gold === undefined ? [] : targetsFor(gold);
}

/** The latest day up to `last` whose challenge has this seed. */
export function dayWithSeed(seed: Seed | null, last: Day): Day | null {
  for (let day = last; day >= FIRST_DAY; day--) if (seedOf(pageOf(day)) === seed) return day;
  return null;
}
