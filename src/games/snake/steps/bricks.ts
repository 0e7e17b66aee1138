/** Bricks that land during play, and the food that they seal off. */
import { range } from '@engine/lists';
import { applyRules, quietly } from '@engine/pipeline';
import { livingHeads } from '../body';
import { removeFoods } from '../foods';
import { spawn } from '../spawning';
import type { SnakeEvent, SnakeRule, SnakeState } from '../state';
import { reachableFrom } from '../terrain';
import { foodsEatenIn } from './eat';
import { tickMs } from './time';

const MS_PER_BRICK = 5000;

function bricksDue(state: SnakeState, earlier: readonly SnakeEvent[]): number {
  switch (state.settings.bricks) {
    case 'off':
      return 0;
    case 'food':
      return foodsEatenIn(earlier);
    case 'timed':
      return Math.floor(((state.elapsedMs % MS_PER_BRICK) + tickMs(state)) / MS_PER_BRICK);
  }
}

const dropBrick: SnakeRule = (state) => spawn(state, 'brick');

export const dropBricks: SnakeRule = (state, earlier) =>
  applyRules(
    range(bricksDue(state, earlier)).map(() => dropBrick),
    state,
  );

/** Takes away food that no head can reach any more. Restocking then puts it elsewhere. */
export const clearSealedFood: SnakeRule = (state, earlier) => {
  if (!earlier.some(({ name }) => name === 'brickSpawned')) return quietly(state);
  const isReachable = reachableFrom(state.settings, state.board, livingHeads(state));
  const sealed = state.foods.filter(({ kind, at }) => kind === 'food' && !isReachable(at));
  return quietly(removeFoods(state, sealed));
};
