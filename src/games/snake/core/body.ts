/** Keeps a snake's segments on the board as it is placed, advances and shrinks. */
import { OPPOSITE, type Direction, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { withOccupant, withOccupants } from './board';
import { Cell, packSegment, segmentAt, type Segment } from './cell';
import { headingOf, headOf } from './snake';
import type { Snake } from './state';

/** The opposite of a head's last move. A stopped snake may have turned since. */
export function behind(board: Grid, head: Point): Direction {
  return OPPOSITE[segmentAt(board, head).entered];
}

/** The kind of the segment at an index of a body. */
export function segmentKind(index: number, length: number): number {
  if (index === 0) return Cell.Head;
  return index === length - 1 ? Cell.Tail : Cell.Body;
}

export function amendSegment(board: Grid, cell: Point, change: Partial<Segment>): Grid {
  return withOccupant(board, cell, packSegment({ ...segmentAt(board, cell), ...change }));
}

/** Draws a snake that lies straight. */
export function placeSnake(board: Grid, snake: Snake, owner: number): Grid {
  const heading = headingOf(snake);
  return snake.body.reduce((drawn, cell, index) => {
    const kind = segmentKind(index, snake.body.length);
    const segment = { kind, owner, entered: heading, exited: heading };
    return withOccupant(drawn, cell, packSegment(segment));
  }, board);
}

/** Takes segments off the tail end, so that `length` are left. */
export function trimTo(board: Grid, { body }: Snake, length: number): Grid {
  const cleared = withOccupants(board, body.slice(length), Cell.Empty);
  return length > 1
    ? amendSegment(cleared, itemAt(body, length - 1), { kind: Cell.Tail })
    : cleared;
}

/** The first half of a move: the old head becomes the neck, and only `kept` segments stay. */
export function vacate(board: Grid, snake: Snake, kept: number): Grid {
  const neck = { kind: segmentKind(1, kept + 1), exited: headingOf(snake) };
  return trimTo(amendSegment(board, headOf(snake), neck), snake, kept);
}

/** The second half of a move: draws the head of a snake that has advanced. */
export function placeHead(board: Grid, snake: Snake, owner: number): Grid {
  return placeSnake(board, { ...snake, body: [headOf(snake)] }, owner);
}
