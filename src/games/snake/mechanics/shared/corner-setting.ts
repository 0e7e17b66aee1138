/** The setting that says in which corner each snake starts. */
import type { Point } from '@engine/geometry';
import { choice } from '../../core/setting';

/**
 * The corners by their numbers, from 0 to 1 across and down. The first two are opposite, so that two
 * snakes do not start on a collision course.
 */
export const CORNER_PLACES: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** Each player in the corner of the same number. */
export const USUAL_CORNERS = '0123';

function ordersOf(digits: readonly string[]): string[] {
  if (digits.length === 0) return [''];
  return digits.flatMap((first, index) =>
    ordersOf(digits.toSpliced(index, 1)).map((rest) => first + rest),
  );
}

/** A digit for each player: the number of that player's corner. Spare digits are not used. */
export const CORNERS = choice<'corners', string>('corners', [
  'off',
  ...ordersOf(USUAL_CORNERS.split('')),
]);

/** The number of the corner that is nearest to a place, which is given from 0 to 1 across and down. */
export function cornerAt({ x, y }: Point): number {
  return CORNER_PLACES.findIndex((one) => one.x === Number(x >= 0.5) && one.y === Number(y >= 0.5));
}
