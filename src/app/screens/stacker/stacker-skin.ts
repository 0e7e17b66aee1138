/** Names each value of Stacker's board for the page's hooks and for the style sheet. */
import type { CellLook } from '@app/stage/board/cell-painter';
import { Cell, kindOf, shapeOf, type CellKind } from '@games/stacker/cell';

const NAMES: Readonly<Record<CellKind, string>> = {
  [Cell.Empty]: 'empty',
  [Cell.Locked]: 'block',
  [Cell.Falling]: 'piece',
  [Cell.Ghost]: 'ghost',
};

export function stackerSkin(value: number): CellLook {
  return { cell: NAMES[kindOf(value)], look: shapeOf(value) };
}
