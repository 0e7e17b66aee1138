/** Poison: one is kept on the board, and it costs the snake that eats it points and segments. */
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { trimTo } from '../core/body';
import { occupantKind } from '../core/cell';
import { eatersOf, foodsOf, removeFoods } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { flag } from '../core/setting';
import { spawn } from '../core/spawning';
import type { SnakeState } from '../core/state';
import type { Edible } from '../core/things';

declare module '../core/state' {
  interface FoodKinds {
    poison: true;
  }
}

const SEGMENTS_LOST = 3;

export const POISON: Edible = {
  kind: 'poison',
  cell: occupantKind(6),
  stream: 2,
  points: -2,
  growth: 0,
  isHarmful: true,
};

function shorten(state: SnakeState, index: number): SnakeState {
  const snake = itemAt(state.snakes, index);
  const length = Math.max(1, snake.body.length - SEGMENTS_LOST);
  return {
    ...state,
    board: trimTo(state.board, snake, length),
    snakes: state.snakes.with(index, { ...snake, body: snake.body.slice(0, length) }),
  };
}

export const applyPoison: Action = (state, _rules, earlier) =>
  quietly(eatersOf(state, 'poison', earlier).reduce(shorten, state));

const keepPoison: Action = (state, rules) => {
  const shown = foodsOf(state, 'poison');
  // Food found no free cell, so poison gives up its own. Otherwise the board could never be filled.
  if (!rules.offersFood(state)) {
    return rules.stages.restock(removeFoods(state, rules, shown), rules, []);
  }
  return shown.length === 0 ? spawn(state, rules, POISON) : quietly(state);
};

export const poison = defineMechanic({
  setting: flag('poison'),
  things: [POISON],
  actions: () => ({ after: { stock: keepPoison, eat: applyPoison, restock: keepPoison } }),
});
