/** The well (playfield): where a piece fits, spawns and lands, and which rows are full. */
import type { Point, Size } from '@engine/geometry';
import { cellAt, filledGrid, withCells, type Grid } from '@engine/grid';
import { range } from '@engine/lists';
import { Cell, packCell, type CellKind } from './cell';
import { boxSizeOf, cellsOf, shifted, type Piece, type Shape } from './pieces';

/** The part of the well that a player sees. */
export const VISIBLE: Size = { width: 10, height: 20 };
/** Rows above the visible ones: two that pieces spawn in, and two for wall kicks. */
export const HIDDEN_ROWS = 4;
const SPAWN_ROWS = 2;

export function emptyRows(height: number): Grid {
  return filledGrid({ width: VISIBLE.width, height }, Cell.Empty);
}

/** Whether a cell is filled, or lies outside the well. */
export function isBlocked(well: Grid, cell: Point): boolean {
  return cellAt(well, cell) !== Cell.Empty;
}

export function fits(well: Grid, piece: Piece): boolean {
  return !cellsOf(piece).some((cell) => isBlocked(well, cell));
}

export function isResting(well: Grid, piece: Piece): boolean {
  return !fits(well, shifted(piece, 0, 1));
}

/** The piece after a fall of `rows`, or less if something is in the way. */
export function fallen(well: Grid, piece: Piece, rows = Infinity): Piece {
  return rows === 0 || isResting(well, piece)
    ? piece
    : fallen(well, shifted(piece, 0, 1), rows - 1);
}

/** The piece after sliding some columns to the right, or to the left below 0. It stops at whatever is in the way. */
export function slid(well: Grid, piece: Piece, columns: number): Piece {
  const next = shifted(piece, Math.sign(columns), 0);
  return columns === 0 || !fits(well, next)
    ? piece
    : slid(well, next, columns - Math.sign(columns));
}

/**
 * A new piece. It spawns just above the visible rows, and drops into view at once if the stack
 * allows. If the spawn position is blocked, the piece returned does not fit, which ends the game.
 */
export function spawnedPiece(well: Grid, shape: Shape): Piece {
  const x = Math.floor((VISIBLE.width - boxSizeOf(shape)) / 2);
  const spawned = { shape, rotation: 0, x, y: HIDDEN_ROWS - SPAWN_ROWS };
  return fits(well, spawned) ? fallen(well, spawned, SPAWN_ROWS) : spawned;
}

export function withPiece(well: Grid, piece: Piece, kind: CellKind): Grid {
  return withCells(well, cellsOf(piece), packCell(kind, piece.shape));
}

export function fullRows(well: Grid): number[] {
  return range(well.length).filter((y) => !well[y]?.includes(Cell.Empty));
}

/** The well with some rows taken out, and those above them moved down. */
export function withoutRows(well: Grid, rows: readonly number[]): Grid {
  return [...emptyRows(rows.length), ...well.filter((_, y) => !rows.includes(y))];
}

/** The visible cell that is nearest to the middle of a piece, for an event's `at`. */
export function eventCellOf(piece: Piece): Point {
  const middle = Math.floor((boxSizeOf(piece.shape) - 1) / 2);
  const distance = ({ x, y }: Point): number =>
    Math.abs(x - piece.x - middle) + Math.abs(y - piece.y - middle);
  const { x, y } = cellsOf(piece).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return { x, y: Math.max(0, y - HIDDEN_ROWS) };
}
