/** Reads and writes one layer of a cell. Rules change the board only through these functions. */
import type { Point } from '@engine/geometry';
import { cellAt, withCell, type Grid } from '@engine/grid';
import { Cell, isSegment, kindOf } from './cell';
import { FLOOR_MASK } from './floor';
import type { Rules } from './rules';

/** A cell's value without its floor, or undefined off the board. */
export function occupantAt(board: Grid, cell: Point): number | undefined {
  const value = cellAt(board, cell);
  return value === undefined ? undefined : value & ~FLOOR_MASK;
}

/** Replaces a cell's occupant, and leaves its floor as it was. */
export function withOccupant(board: Grid, cell: Point, occupant: number): Grid {
  return withCell(board, cell, ((cellAt(board, cell) ?? 0) & FLOOR_MASK) | occupant);
}

export function withOccupants(board: Grid, cells: readonly Point[], occupant: number): Grid {
  return cells.reduce((changed, cell) => withOccupant(changed, cell, occupant), board);
}

/** Replaces a cell's floor, and leaves its occupant as it was. */
export function withFloor(board: Grid, cell: Point, floor: number): Grid {
  return withCell(board, cell, (occupantAt(board, cell) ?? Cell.Empty) | floor);
}

/** Whether a cell holds something that blocks a head and does not move away. */
export function isWall({ walls }: Rules, value: number): boolean {
  return walls.has(kindOf(value));
}

/** Whether a cell holds a wall or a part of a snake. */
export function isSolid(rules: Rules, value: number): boolean {
  return isSegment(value) || isWall(rules, value);
}
