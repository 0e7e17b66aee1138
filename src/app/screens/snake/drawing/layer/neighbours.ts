/** Finds the segments that a segment is joined to. Edges are crossed, but portals are not. */
import { moved, OPPOSITE, wrappedInto, type Direction, type Point } from '@engine/geometry';
import { cellAt, sizeOf, type Grid } from '@engine/grid';
import { Cell, isSegment, kindOf, segmentAt, tagOf } from '@games/snake/core/cell';

/** The next cell in a direction, if it holds a segment of the same player that is not of a kind. */
function kinAt(board: Grid, cell: Point, direction: Direction, unlike: number): Point | undefined {
  const next = wrappedInto(sizeOf(board), moved(cell, direction));
  const value = cellAt(board, next) ?? Cell.Empty;
  const isKin = isSegment(value) && tagOf(value) === segmentAt(board, cell).owner;
  return isKin && kindOf(value) !== unlike ? next : undefined;
}

export function segmentBehind(board: Grid, cell: Point): Point | undefined {
  const { entered } = segmentAt(board, cell);
  const next = kinAt(board, cell, OPPOSITE[entered], Cell.Head);
  return next && segmentAt(board, next).exited === entered ? next : undefined;
}

export function segmentInFront(board: Grid, cell: Point): Point | undefined {
  const { exited } = segmentAt(board, cell);
  const next = kinAt(board, cell, exited, Cell.Tail);
  return next && segmentAt(board, next).entered === exited ? next : undefined;
}
