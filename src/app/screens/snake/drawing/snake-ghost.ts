/** The first player's snake on a grid as a ghost's outline. */
import type { GhostShape } from '@app/game/ghost-shape';
import { moved, OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { cellsWhere, sizeOf, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { Cell, isSegment, segmentAt } from '@games/snake/core/cell';
import { headingOf } from '@games/snake/core/snake';
import type { SnakeView } from '@games/snake/core/state';

const HALF = 0.5;
const THICKNESS = 0.62;

function centreOf({ x, y }: Point): Point {
  return { x: x + HALF, y: y + HALF };
}

/** Each cell draws its own piece, so wrapping edges and portals need no special case. */
function pieceAt(board: Grid, cell: Point): string {
  const { kind, entered, exited } = segmentAt(board, cell);
  const centre = centreOf(cell);
  const side = (direction: Direction): Point => moved(centre, direction, HALF);
  const from = kind === Cell.Tail ? centre : side(OPPOSITE[entered]);
  const to = kind === Cell.Head ? centre : side(exited);
  return `M${from.x} ${from.y}Q${centre.x} ${centre.y} ${to.x} ${to.y}`;
}

export const snakeGhost: GhostShape<SnakeView> = {
  outline({ board, snakes }) {
    const snake = itemAt(snakes, 0);
    const segments = snake.length > 1 ? cellsWhere(board, isSegment) : [];
    const body = segments.filter((cell) => segmentAt(board, cell).owner === 0);
    return {
      arena: sizeOf(board),
      spine: body.map((cell) => pieceAt(board, cell)).join(''),
      thickness: THICKNESS,
      head: centreOf(snake.head),
      heading: headingOf(snake),
    };
  },
};
