/** Keeps the right number of ordinary foods on the board, in marked pairs where there are portals. */
import { range } from '@engine/lists';
import { applyRules, quietly } from '@engine/pipeline';
import { foodsOf } from '../foods';
import { spawn } from '../spawning';
import type { SnakeRule, SnakeState } from '../state';

const addSingle: SnakeRule = (state) => spawn(state, 'food');

function unusedPairNumber({ foods }: SnakeState): number {
  let number = 1;
  while (foods.some(({ pair }) => pair === number)) number++;
  return number;
}

const addPair: SnakeRule = (state) => {
  const pair = unusedPairNumber(state);
  const addHalf: SnakeRule = (before) => spawn(before, 'food', { pair });
  const both = applyRules([addHalf, addHalf], state);
  if (both.events.length === 2) return both;
  // The last free cell gets a plain food, or the board could never be filled.
  return foodsOf(state, 'food').length === 0 ? addSingle(state, []) : quietly(state);
};

export const restockFood: SnakeRule = (state) => {
  const { food, portals } = state.settings;
  const present = foodsOf(state, 'food').length;
  const missing = food - (portals ? Math.ceil(present / 2) : present);
  return applyRules(
    range(missing).map(() => (portals ? addPair : addSingle)),
    state,
  );
};
