/** Names each value of Escape's board for the page's hooks and for the style sheet. */
import type { CellLook } from '@app/stage/board/cell-painter';
import { Cell, kindOf, motionOf, type CellKind } from '@games/escape/cell';

const LOOKS: Readonly<Record<CellKind, CellLook>> = {
  [Cell.Empty]: { cell: 'empty' },
  [Cell.Near]: { cell: 'empty', look: 'near' },
  [Cell.Hero]: { cell: 'hero' },
  [Cell.Fallen]: { cell: 'hero', look: 'fallen' },
  [Cell.Robot]: { cell: 'robot' },
  [Cell.Garbage]: { cell: 'garbage' },
};

export function escapeSkin(value: number): CellLook {
  const still = LOOKS[kindOf(value)];
  const motion = motionOf(value);
  if (!motion) return still;
  return { ...still, look: `${motion.step} ${motion.isOddTurn ? 'odd' : 'even'}` };
}
