/** What a player can see of a game. It leaves out the bodies, so its size does not grow with them. */
import { itemAt } from '@engine/lists';
import { headOf, tailOf } from './body';
import { LEVELS } from './levels';
import type { Snake, SnakeSight, SnakeState, SnakeView } from './state';

function sightOf(snake: Snake): SnakeSight {
  const { body, direction, toGrow, stopped, score, crash } = snake;
  const ends = { head: headOf(snake), tail: tailOf(snake) };
  return { ...ends, length: body.length, direction, toGrow, stopped, score, crash };
}

export function viewOf(state: SnakeState): SnakeView {
  const { board, foods, elapsedMs, stage, settings } = state;
  const level = settings.levels
    ? { number: state.level + 1, target: itemAt(LEVELS, state.level).target }
    : null;
  return { board, snakes: state.snakes.map(sightOf), foods, elapsedMs, stage, level };
}
