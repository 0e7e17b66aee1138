/** Names each value of Snake's board for the page's hooks and for the style sheets. */
import type { CellLook, Skin } from '@app/stage/board/cell-painter';
import { OPPOSITE } from '@engine/geometry';
import { cellAt, withCell, type Grid } from '@engine/grid';
import { Cell, kindOf, SPARE_BIT, unpackSegment } from '@games/snake/core/cell';
import type { SnakeView } from '@games/snake/core/state';
import type { MechanicUi } from '../mechanics/mechanic-ui';

/** Marks a head with no body. */
const LONE = SPARE_BIT;
const END_NAMES: Partial<Record<number, string>> = { [Cell.Head]: 'head', [Cell.Tail]: 'tail' };

/** A segment is drawn from the side where the snake came in to the side where it went on. */
function segmentLook(value: number): string {
  const { kind, owner, entered, exited } = unpackSegment(value);
  const end = END_NAMES[kind];
  const sides = end ? [end, exited] : [OPPOSITE[entered], exited].sort();
  return `player-${owner} ${sides.join('-')}`;
}

/** The board with its lone heads marked, since a cell alone does not say whether it has a neck. */
export function withLoneHeads({ board, snakes }: SnakeView): Grid {
  return snakes
    .filter(({ length }) => length === 1)
    .reduce((marked, { head }) => withCell(marked, head, LONE | (cellAt(board, head) ?? 0)), board);
}

function coreLook(value: number): CellLook {
  switch (kindOf(value)) {
    case Cell.Head:
      return { cell: 'head', look: segmentLook(value) + (value & LONE ? ' lone' : '') };
    case Cell.Body:
    case Cell.Tail:
      return { cell: 'body', look: segmentLook(value) };
    case Cell.Food:
      return { cell: 'food' };
    default:
      return { cell: 'empty' };
  }
}

/** Names snakes and food, and leaves every other thing to its mechanic. */
export function snakeSkin(mechanics: readonly MechanicUi[]): Skin {
  return (value) =>
    mechanics.reduce((look, mechanic) => ({ ...look, ...mechanic.skin?.(value) }), coreLook(value));
}
