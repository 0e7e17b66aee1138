/** Keeps a snake's segments on the board as it is placed, advances and shrinks. */
import type { Direction, Point } from '@engine/geometry';
import { cellAt, withCell, withCells, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { Cell, packSegment, unpackSegment, type CellKind, type Segment } from './cell';
import type { Snake, SnakeState } from './state';

/** The way that a snake goes if the game starts before it is steered. */
export const DEFAULT_HEADING: Direction = 'right';

export function headOf(snake: Snake): Point {
  return itemAt(snake.body, 0);
}

export function tailOf(snake: Snake): Point {
  return itemAt(snake.body, -1);
}

export function headingOf({ direction }: Pick<Snake, 'direction'>): Direction {
  return direction ?? DEFAULT_HEADING;
}

export function livingHeads({ snakes }: SnakeState): Point[] {
  return snakes.filter(({ crash }) => !crash).map(headOf);
}

export function segmentAt(board: Grid, cell: Point): Segment {
  return unpackSegment(cellAt(board, cell) ?? Cell.Empty);
}

/** The way that a snake last moved. A stopped snake may face elsewhere. */
export function lastMoveOf(board: Grid, snake: Snake): Direction {
  return segmentAt(board, headOf(snake)).entered;
}

/** The kind of the segment at an index of a body. */
export function segmentKind(index: number, length: number): CellKind {
  if (index === 0) return Cell.Head;
  return index === length - 1 ? Cell.Tail : Cell.Body;
}

function amendSegment(board: Grid, cell: Point, change: Partial<Segment>): Grid {
  return withCell(board, cell, packSegment({ ...segmentAt(board, cell), ...change }));
}

/** Draws a snake that lies straight. */
export function placeSnake(board: Grid, snake: Snake, owner: number): Grid {
  const heading = headingOf(snake);
  return snake.body.reduce((drawn, cell, index) => {
    const kind = segmentKind(index, snake.body.length);
    return withCell(drawn, cell, packSegment({ kind, owner, entered: heading, left: heading }));
  }, board);
}

/** Takes segments off the tail end, so that `length` are left. */
export function trimTo(board: Grid, { body }: Snake, length: number): Grid {
  const cleared = withCells(board, body.slice(length), Cell.Empty);
  return length > 1
    ? amendSegment(cleared, itemAt(body, length - 1), { kind: Cell.Tail })
    : cleared;
}

/** Readies a snake's cells for a move: its head becomes a neck, and `kept` segments stay. */
export function vacate(board: Grid, snake: Snake, kept: number): Grid {
  const kind = segmentKind(1, kept + 1);
  return trimTo(amendSegment(board, headOf(snake), { kind, left: headingOf(snake) }), snake, kept);
}

export function placeHead(board: Grid, snake: Snake, owner: number): Grid {
  return placeSnake(board, { ...snake, body: [headOf(snake)] }, owner);
}
