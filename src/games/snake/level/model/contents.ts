/** Reads what a map holds: its starts, its tunnels and its meals. */
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { reflected, type Start } from '../../mechanics/shared/new-snakes';
import type { Tunnel } from '../../mechanics/tunnels/mouths';
import { sizeOfLevel, type Level } from './level';
import { cellsOf, CHESTS, STARTS, SYMBOLS, TUNNELS, type Rows } from './symbols';

/** By player. Of several starts with one number, the first counts. */
export function startsOf({ rows, facings }: Level): Start[] {
  return STARTS.split('').flatMap((symbol, index) =>
    cellsOf(rows, symbol)
      .slice(0, 1)
      .map((head) => ({ head, heading: itemAt(facings, index) })),
  );
}

/** With the mirror on, each start has a twin. */
export function twinStartsOf(level: Level): Start[] {
  return level.options.mirror
    ? startsOf(level).map((start) => reflected(sizeOfLevel(level), start))
    : [];
}

/** The letters that have exactly two mouths. */
export function tunnelsOf(rows: Rows): Tunnel[] {
  return TUNNELS.split('')
    .map((letter) => cellsOf(rows, letter))
    .filter((mouths): mouths is [Point, Point] => mouths.length === 2);
}

/** The foods that lie on a map, with those in chests and those that crates can give. */
export function mealsOnMap(rows: Rows): number {
  const countOf = (symbols: string): number => cellsOf(rows, symbols).length;
  return countOf(SYMBOLS.food + CHESTS) + Math.min(countOf(SYMBOLS.crate), countOf(SYMBOLS.target));
}

/** How many foods must be eaten before the level can be won. */
export function mealsNeeded({ goal, rows }: Level): number {
  if (goal.kind === 'clear') return mealsOnMap(rows);
  return goal.kind === 'eat' || goal.kind === 'exit' ? goal.count : 0;
}
