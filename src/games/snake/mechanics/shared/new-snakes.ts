/** For mechanics that put a snake on the board themselves: where it has room, and how it starts. */
import { OPPOSITE, type Direction, type Point, type Size } from '@engine/geometry';
import { cellsWhere, type Grid } from '@engine/grid';
import { Cell } from '../../core/cell';
import type { Snake } from '../../core/state';

export interface Start {
  readonly head: Point;
  readonly heading: Direction;
}

/** The same start, turned half round the centre of the board. */
export function reflected({ width, height }: Size, { head, heading }: Start): Start {
  return { head: { x: width - 1 - head.x, y: height - 1 - head.y }, heading: OPPOSITE[heading] };
}

/** The cells with nothing in them, the nearest to `ideal` first, and of those the outermost. */
export function emptyCellsNear(board: Grid, { width }: Size, ideal: Point): Point[] {
  const distance = ({ x, y }: Point): number => Math.abs(x - ideal.x) + Math.abs(y - ideal.y);
  const offCentre = ({ x }: Point): number => Math.abs(2 * x + 1 - width);
  return cellsWhere(board, (value) => value === Cell.Empty).sort(
    (a, b) => distance(a) - distance(b) || a.y - b.y || offCentre(b) - offCentre(a),
  );
}

/** A single segment that faces one way, and takes any key as its first. */
export function newSnake({ head, heading }: Start, owner: number): Snake {
  const atRest = { direction: null, turns: [], toGrow: 0, stopped: false, score: 0, crash: null };
  return { ...atRest, owner, body: [head], facing: heading };
}
