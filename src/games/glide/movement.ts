/** Moves the snakes on by one unit. */
import { moved, samePoint, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { headOf } from './body';
import type { GlideState, GlideStep, Snake } from './model';

export function advanceSnakes(state: GlideState): GlideStep {
  const snakes = state.snakes.map((snake) => (snake.crash ? snake : advanced(snake)));
  return quietly({ ...state, snakes });
}

function advanced(snake: Snake): Snake {
  const spine = snake.spine.with(0, moved(headOf(snake), snake.direction));
  return snake.toGrow > 0
    ? { ...snake, spine, toGrow: snake.toGrow - 1 }
    : { ...snake, spine: withShorterTail(spine) };
}

function withShorterTail(spine: readonly Point[]): readonly Point[] {
  const end = itemAt(spine, -1);
  const corner = itemAt(spine, -2);
  const next = { x: end.x + Math.sign(corner.x - end.x), y: end.y + Math.sign(corner.y - end.y) };
  return samePoint(next, corner) ? spine.slice(0, -1) : spine.with(-1, next);
}
