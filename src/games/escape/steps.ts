/** The eight steps, and waiting, which is a step of no length. */
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';

/** In reading order, as on a number pad. */
// prettier-ignore
export const STEPS = [
  'upLeft', 'up', 'upRight',
  'left', 'wait', 'right',
  'downLeft', 'down', 'downRight',
] as const;
export type Step = (typeof STEPS)[number];

const NUMPAD_WIDTH = 3;

export function afterStep({ x, y }: Point, step: Step): Point {
  const index = STEPS.indexOf(step);
  return { x: x + (index % NUMPAD_WIDTH) - 1, y: y + Math.floor(index / NUMPAD_WIDTH) - 1 };
}

/** The step that comes one cell closer on each axis, diagonally if both differ. */
export function stepToward(from: Point, to: Point): Step {
  const column = Math.sign(to.x - from.x) + 1;
  const row = Math.sign(to.y - from.y) + 1;
  return itemAt(STEPS, row * NUMPAD_WIDTH + column);
}

/** Whether two cells are the same or adjacent, diagonals included (Chebyshev distance ≤ 1). */
export function isWithinReach(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}
