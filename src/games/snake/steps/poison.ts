/** The poison: one is kept on the board, and it shortens the snake that eats it. */
import { itemAt } from '@engine/lists';
import { applyRules, quietly } from '@engine/pipeline';
import { trimTo } from '../body';
import { foodsOf, removeFoods } from '../foods';
import { spawn } from '../spawning';
import type { SnakeRule, SnakeState } from '../state';
import { restockFood } from './restock';

const SEGMENTS_LOST = 3;

function shrink(state: SnakeState, player: number): SnakeState {
  const snake = itemAt(state.snakes, player);
  const length = Math.max(1, snake.body.length - SEGMENTS_LOST);
  return {
    ...state,
    board: trimTo(state.board, snake, length),
    snakes: state.snakes.with(player, { ...snake, body: snake.body.slice(0, length) }),
  };
}

export const sicken: SnakeRule = (state, earlier) => {
  const players = earlier.flatMap((event) => (event.name === 'poisonEaten' ? event.player : []));
  return quietly(players.reduce(shrink, state));
};

export const keepPoison: SnakeRule = (state) => {
  if (!state.settings.poison) return quietly(state);
  const poisons = foodsOf(state, 'poison');
  // Poison gives up the last free cell to food, or the board could never be filled.
  if (foodsOf(state, 'food').length === 0) {
    return applyRules([restockFood], removeFoods(state, poisons));
  }
  return poisons.length === 0 ? spawn(state, 'poison') : quietly(state);
};
