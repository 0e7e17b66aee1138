/** Portals: food comes in numbered pairs, and a head that eats one comes out of the other. */
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { foodsOf, partnerOf } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import { perform, type Action } from '../core/rules';
import { flag } from '../core/setting';
import { spawn } from '../core/spawning';
import type { SnakeState } from '../core/state';
import { FOOD } from '../core/things';

function unusedPairNumber({ foods }: SnakeState): number {
  let number = 1;
  while (foods.some(({ pair }) => pair === number)) number++;
  return number;
}

const addPair: Action = (state, rules) => {
  const pair = unusedPairNumber(state);
  const addHalf: Action = (before) => spawn(before, rules, FOOD, { pair });
  const both = perform([addHalf, addHalf], state, rules);
  if (both.events.length === 2) return both;
  // There is no room for a pair. The last free cell gets a plain food, so the board can be filled.
  return foodsOf(state, 'food').length === 0 ? spawn(state, rules, FOOD) : quietly(state);
};

/** A pair counts as one food. */
const restockPairs: Action = (state, rules) => {
  const missing = rules.foodCount - Math.ceil(foodsOf(state, 'food').length / 2);
  return perform(
    range(missing).map(() => addPair),
    state,
    rules,
  );
};

export const portals = defineMechanic({
  setting: flag('portals'),
  actions: () => ({ instead: { restock: restockPairs } }),
  amend: (base) => ({
    meet(view, rules, move) {
      const exit = move.food && partnerOf(view, move.food);
      return base.meet(view, rules, exit ? { ...move, to: exit.at } : move);
    },
  }),
});
