/** Keeps the right number of ordinary foods on the board. */
import { range } from '@engine/lists';
import { foodsOf } from '../core/foods';
import { perform, type Action } from '../core/rules';
import { spawn } from '../core/spawning';
import { FOOD } from '../core/things';

const addOne: Action = (state, rules) => spawn(state, rules, FOOD);

export const restock: Action = (state, rules) => {
  const missing = rules.foodCount - foodsOf(state, 'food').length;
  return perform(
    range(missing).map(() => addOne),
    state,
    rules,
  );
};
