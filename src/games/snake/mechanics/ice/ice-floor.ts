/** Ice as it lies on the board, for the mechanics that must allow for it. */
import { DIRECTIONS, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { floorKind, floorKindOf } from '../../core/floor';
import type { Terrain } from '../../core/terrain';
import type { Thing } from '../../core/things';

export const ICE: Thing = { cell: floorKind(6) };

export function isIce(value = 0): boolean {
  return floorKindOf(value) === ICE.cell;
}

/** Whether a head can come into a cell with no chance to turn: it is ice, or next to some. */
export function isOnSlide(board: Grid, { neighbour }: Terrain, cell: Point): boolean {
  return (
    isIce(cellAt(board, cell)) ||
    DIRECTIONS.some((way) => isIce(cellAt(board, neighbour(cell, way))))
  );
}
