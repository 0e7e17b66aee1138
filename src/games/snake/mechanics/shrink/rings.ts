/** The shape of a board that has lost some of its rings. */
import type { Point, Size } from '@engine/geometry';
import { range } from '@engine/lists';

/** A side stops shrinking before it is shorter than this. The other goes on. */
const LEAST_SIDE = 6;

/** How many columns are gone from the left and the right, and how many rows from the top and bottom. */
function marginsOf({ width, height }: Size, rings: number): Point {
  const margin = (side: number): number =>
    Math.min(rings, Math.max(0, Math.floor((side - LEAST_SIDE) / 2)));
  return { x: margin(width), y: margin(height) };
}

export function isLeftAfter(size: Size, rings: number, { x, y }: Point): boolean {
  const margins = marginsOf(size, rings);
  return (
    Math.min(x, size.width - 1 - x) >= margins.x && Math.min(y, size.height - 1 - y) >= margins.y
  );
}

/** The outermost cells of what is left. */
export function rimAfter(size: Size, rings: number): Point[] {
  const { x: left, y: top } = marginsOf(size, rings);
  const [right, bottom] = [size.width - 1 - left, size.height - 1 - top];
  return [
    ...range(right - left + 1).flatMap((n) => [top, bottom].map((y) => ({ x: left + n, y }))),
    ...range(bottom - top - 1).flatMap((n) => [left, right].map((x) => ({ x, y: top + 1 + n }))),
  ];
}

/** The cells that go next. There are none once the board is as small as it gets. */
export function ringAfter(size: Size, rings: number): Point[] {
  return rimAfter(size, rings).filter((cell) => !isLeftAfter(size, rings + 1, cell));
}
