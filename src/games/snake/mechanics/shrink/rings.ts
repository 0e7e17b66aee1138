/** The shape of a board that has lost some of its rings. */
import type { Point, Size } from '@engine/geometry';

/** A side stops shrinking before it is shorter than this. The other goes on. */
const LEAST_SIDE = 6;

/** How many cells are gone from each end of a side. */
function marginOf(side: number, rings: number): number {
  return Math.min(rings, Math.max(0, Math.floor((side - LEAST_SIDE) / 2)));
}

export function isLeftAfter({ width, height }: Size, rings: number, { x, y }: Point): boolean {
  return (
    Math.min(x, width - 1 - x) >= marginOf(width, rings) &&
    Math.min(y, height - 1 - y) >= marginOf(height, rings)
  );
}

/** The outermost cells of what is left. */
export function rimAfter(size: Size, rings: number): Point[] {
  const [left, top] = [marginOf(size.width, rings), marginOf(size.height, rings)];
  const [right, bottom] = [size.width - 1 - left, size.height - 1 - top];
  const rim: Point[] = [];
  for (let x = left; x <= right; x++) rim.push({ x, y: top }, { x, y: bottom });
  for (let y = top + 1; y < bottom; y++) rim.push({ x: left, y }, { x: right, y });
  return rim;
}

/** The cells that go next. There are none once the board is as small as it gets. */
export function ringAfter(size: Size, rings: number): Point[] {
  return rimAfter(size, rings).filter((cell) => !isLeftAfter(size, rings + 1, cell));
}
