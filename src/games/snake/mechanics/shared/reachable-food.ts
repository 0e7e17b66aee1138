/** For mechanics that can seal off a part of the board: nothing worth having stays or appears in there. */
import { quietly } from '@engine/pipeline';
import { edibleOf, removeFoods } from '../../core/foods';
import type { Behaviour } from '../../core/mechanic';
import { reachableFrom } from '../../core/regions';
import type { Action, Rulings } from '../../core/rules';
import { livingHeads } from '../../core/snake';
import { limitPlaces } from './amendments';

/** Restocking then puts it elsewhere. Once every snake is out, the last picture stays as it is. */
const clearSealedFood: Action = (state, rules) => {
  const heads = livingHeads(state);
  if (heads.length === 0) return quietly(state);
  const isReachable = reachableFrom(state.board, rules, heads);
  const sealed = state.foods.filter(
    (food) => !food.isPlaced && !edibleOf(rules, food).isHarmful && !isReachable(food.at),
  );
  return quietly(sealed.length > 0 ? removeFoods(state, rules, sealed) : state);
};

export function placingInReach(base: Rulings): Partial<Rulings> {
  return {
    placesFor: limitPlaces(base, (state, rules, thing) =>
      thing.isHarmful ? null : reachableFrom(state.board, rules, livingHeads(state)),
    ),
  };
}

/** A mechanic that uses this must place its barriers by the time of `before.restock`. */
export const reachableFood: Behaviour = {
  actions: () => ({ before: { restock: clearSealedFood } }),
  amend: placingInReach,
};
