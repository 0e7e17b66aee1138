/** Names each value of Snake's board for the page's hooks and for the style sheets. */
import type { CellLook, Skin } from '@app/stage/board/cell-painter';
import { OPPOSITE, type Point } from '@engine/geometry';
import { cellAt, withCell, type Grid } from '@engine/grid';
import { Cell, isSegment, kindOf, SPARE_BIT, unpackSegment } from '@games/snake/core/cell';
import type { SnakeView } from '@games/snake/core/state';
import type { MechanicUi } from '../mechanics/mechanic-ui';
import { END_CELLS } from './layer/messages';
import { segmentBehind, segmentInFront } from './layer/neighbours';

/** Marks a head with no body. */
const LONE = SPARE_BIT;
/** Marks the cells at each end of a snake, which the layer draws while it shows. */
const END = SPARE_BIT << 2;
const END_NAMES: Partial<Record<number, string>> = { [Cell.Head]: 'head', [Cell.Tail]: 'tail' };

/** A segment is drawn from the side where the snake came in to the side where it went on. */
function segmentLook(value: number): string {
  const { kind, owner, entered, exited } = unpackSegment(value);
  const end = END_NAMES[kind];
  const sides = end ? [end, exited] : [OPPOSITE[entered], exited].sort();
  const marks = (value & LONE ? ' lone' : '') + (value & END ? ' end' : '');
  return `player-${owner} ${sides.join('-')}${marks}`;
}

/** So many cells of a body, from one of its ends inward. */
function cellsFrom(
  board: Grid,
  cell: Point | undefined,
  count: number,
  next: typeof segmentBehind,
): Point[] {
  return cell && count > 0 ? [cell, ...cellsFrom(board, next(board, cell), count - 1, next)] : [];
}

/** Where snakes may overlap, a cell cannot draw what lies in it, so the layer draws all of them. */
function withBodiesMarked(board: Grid): Grid {
  return board.map((row) =>
    row.some(isSegment) ? row.map((value) => (isSegment(value) ? value | END : value)) : row,
  );
}

/** The board with each snake's ends marked, since a cell alone does not say how near one it is. */
export function withEndsMarked({ board, snakes }: SnakeView): Grid {
  const start = snakes[0]?.breaks ? withBodiesMarked(board) : board;
  return snakes.reduce((marked, { head, tail, length }) => {
    const mark = length === 1 ? END | LONE : END;
    return [
      ...cellsFrom(board, head, Math.min(length, END_CELLS.head), segmentBehind),
      ...cellsFrom(board, tail, Math.min(length, END_CELLS.tail), segmentInFront),
    ].reduce((grid, cell) => withCell(grid, cell, mark | (cellAt(board, cell) ?? 0)), marked);
  }, start);
}

function coreLook(value: number): CellLook {
  switch (kindOf(value)) {
    case Cell.Head:
      return { cell: 'head', look: segmentLook(value) };
    case Cell.Body:
    case Cell.Tail:
      return { cell: 'body', look: segmentLook(value) };
    case Cell.Food:
      return { cell: 'food' };
    default:
      return { cell: 'empty' };
  }
}

/** The words of `look` add up, since several mechanics may dress one thing. */
function joined(base: CellLook, more: Partial<CellLook> | null | undefined): CellLook {
  const both = { ...base, ...more };
  return base.look && more?.look ? { ...both, look: `${base.look} ${more.look}` } : both;
}

/** Names snakes and food, and leaves every other thing to its mechanic. */
export function snakeSkin(mechanics: readonly MechanicUi[]): Skin {
  return (value) =>
    mechanics.reduce((look, mechanic) => joined(look, mechanic.skin?.(value)), coreLook(value));
}
