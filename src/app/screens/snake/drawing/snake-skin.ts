/** Names each value of Snake's board for the page's hooks and for the style sheet. */
import type { CellLook } from '@app/stage/board/cell-painter';
import { OPPOSITE } from '@engine/geometry';
import { cellAt, withCell, type Grid } from '@engine/grid';
import { Cell, kindOf, tagOf, unpackSegment, type CellKind } from '@games/snake/cell';
import type { SnakeView } from '@games/snake/state';

/** Marks a head with no body. It lies above every bit that the rules use. */
const LONE = 1 << 16;
const END_NAMES: Partial<Record<CellKind, string>> = { [Cell.Head]: 'head', [Cell.Tail]: 'tail' };

/** A segment is drawn from the side where the snake came in to the side where it went on. */
function segmentLook(value: number): string {
  const { kind, owner, entered, left } = unpackSegment(value);
  const end = END_NAMES[kind];
  const sides = end ? [end, left] : [OPPOSITE[entered], left].sort();
  return `player-${owner} ${sides.join('-')}`;
}

/** The board with its lone heads marked, since a cell alone does not say whether it has a neck. */
export function withLoneHeads({ board, snakes }: SnakeView): Grid {
  return snakes
    .filter(({ length }) => length === 1)
    .reduce((marked, { head }) => withCell(marked, head, LONE | (cellAt(board, head) ?? 0)), board);
}

export function snakeSkin(value: number): CellLook {
  switch (kindOf(value)) {
    case Cell.Empty:
      return { cell: 'empty' };
    case Cell.Head:
      return { cell: 'head', look: segmentLook(value & ~LONE) + (value & LONE ? ' lone' : '') };
    case Cell.Body:
    case Cell.Tail:
      return { cell: 'body', look: segmentLook(value) };
    case Cell.Food:
      return { cell: 'food', look: tagOf(value) ? `portal pair-${tagOf(value)}` : '' };
    case Cell.Bonus:
      return { cell: 'bonus' };
    case Cell.Poison:
      return { cell: 'poison' };
    case Cell.Wall:
      return { cell: 'wall' };
    case Cell.Brick:
      return { cell: 'wall', look: 'brick' };
  }
}
