/** Where a crash only stops a snake, it is out once no direction is open. */
import { DIRECTIONS, OPPOSITE } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { headOf, lastMoveOf } from '../body';
import { isSolid } from '../cell';
import type { Snake, SnakeEvent, SnakeRule, SnakeState } from '../state';
import { neighbour } from '../terrain';

function hasWayOut({ settings, board }: SnakeState, snake: Snake): boolean {
  const back = OPPOSITE[lastMoveOf(board, snake)];
  // Two heads that want the same free cell block each other for ever, so it is no way out.
  const barred = snake.stopped ? snake.direction : null;
  return DIRECTIONS.some((direction) => {
    const value = cellAt(board, neighbour(settings, headOf(snake), direction));
    return direction !== back && direction !== barred && value !== undefined && !isSolid(value);
  });
}

export const trap: SnakeRule = (state) => {
  if (state.settings.crash !== 'stop') return quietly(state);
  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((snake, player): Snake => {
    if (snake.crash || hasWayOut(state, snake)) return snake;
    events.push({ name: 'trapped', player, at: headOf(snake) });
    return { ...snake, turns: [], crash: 'trapped' };
  });
  return { state: { ...state, snakes }, events };
};
