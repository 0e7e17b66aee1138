/** The cells that each drawing tool covers. */
import { DIRECTIONS, moved, type Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { sizeOfLevel } from '@games/snake/level/model/level';
import { symbolAt, type Rows } from '@games/snake/level/model/symbols';

/** In order, with both ends. */
export function lineCells(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  if (steps === 0) return [from];
  return range(steps + 1).map((step) => ({
    x: from.x + Math.round((across * step) / steps),
    y: from.y + Math.round((down * step) / steps),
  }));
}

/** Joins points up, since a quick hand skips cells. */
export function pathCells(points: readonly Point[]): Point[] {
  return points.flatMap((point, index) => {
    const before = points[index - 1];
    return before ? lineCells(before, point).slice(1) : point;
  });
}

/** The outline of the box with these two corners. */
export function boxCells(from: Point, to: Point): Point[] {
  return pathCells([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from]);
}

/** Flood fill: the cells with the same symbol that can be reached side by side. */
export function fillCells(rows: Rows, from: Point): Point[] {
  const [symbol, { width }] = [symbolAt(rows, from), sizeOfLevel({ rows })];
  const found = new Map([[from.y * width + from.x, from]]);
  // A map's iterator also visits what is added on the way.
  for (const cell of found.values()) {
    for (const next of DIRECTIONS.map((way) => moved(cell, way))) {
      if (symbolAt(rows, next) === symbol) found.set(next.y * width + next.x, next);
    }
  }
  return [...found.values()];
}
