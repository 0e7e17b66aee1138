/** What a player can see of a game. It leaves out the bodies, so its size does not grow with them. */
import { headOf, ownerOf, tailOf } from './snake';
import type { Snake, SnakeSight, SnakeState, SnakeView } from './state';

function sightOf(snake: Snake, index: number): SnakeSight {
  const { body, direction, facing, forced, resting, toGrow, stopped, score, crash } = snake;
  const ends = { head: headOf(snake), tail: tailOf(snake), length: body.length };
  const owner = ownerOf(snake, index);
  return { owner, ...ends, direction, facing, forced, resting, toGrow, stopped, score, crash };
}

export function viewOf({ board, snakes, foods, elapsedMs }: SnakeState): SnakeView {
  return { board, snakes: snakes.map(sightOf), foods, elapsedMs };
}
