/** Paints whole snakes, on a canvas that is scaled to cells. */
import type { Coat } from '../wardrobe/coat';
import type { Figure } from './figure';
import { paintBody } from './paint-body';
import { paintDaze } from './paint-daze';
import { paintHead } from './paint-head';
import type { Pen } from './pen';

export interface DressedFigure extends Figure {
  readonly coat: Coat;
}

export function paintBodies(pen: Pen, snakes: readonly DressedFigure[], upright: number): void {
  for (const snake of snakes) paintBody(pen, snake, snake.coat, upright);
}

export function paintHeads(pen: Pen, snakes: readonly DressedFigure[], upright: number): void {
  for (const { heads, face, coat } of snakes)
    for (const head of heads) {
      paintHead(pen, head, face, coat, upright);
      if (face.daze !== undefined) paintDaze(pen, head, face.daze, upright);
    }
}

/** Heads come last, since one may touch another snake's body. */
export function paintSnakes(pen: Pen, snakes: readonly DressedFigure[], upright: number): void {
  paintBodies(pen, snakes, upright);
  paintHeads(pen, snakes, upright);
}
