/** Reads a tap on Escape's board as a step. */
import type { Point } from '@engine/geometry';
import { BOARD_SIZE } from '@games/escape/levels';
import { isWithinReach, stepToward, type Step } from '@games/escape/steps';

/** A tap further off means nothing, so that a stray one cannot cost the game. */
export function stepForTap(tap: Point, board: DOMRectReadOnly, hero: Point): Step | null {
  const cell = {
    x: Math.floor(((tap.x - board.x) / board.width) * BOARD_SIZE.width),
    y: Math.floor(((tap.y - board.y) / board.height) * BOARD_SIZE.height),
  };
  return isWithinReach(hero, cell) ? stepToward(hero, cell) : null;
}
