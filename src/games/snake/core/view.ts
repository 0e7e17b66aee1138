/** What a player can see of a game. It leaves out the bodies, so its size does not grow with them. */
import { headOf, ownerOf, tailOf } from './snake';
import type { Snake, SnakeSight, SnakeState, SnakeView } from './state';

function sightOf(snake: Snake, index: number): SnakeSight {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A player's queued keys are private.
  const { body, turns, ...seen } = snake;
  const ends = { head: headOf(snake), tail: tailOf(snake), length: body.length };
  return { ...seen, ...ends, owner: ownerOf(snake, index) };
}

export function viewOf({ board, snakes, foods, elapsedMs }: SnakeState): SnakeView {
  return { board, snakes: snakes.map(sightOf), foods, elapsedMs };
}
