/** A stopwatch: notes the time of each meal, so that a sprint's splits can be read from any view. */
import { quietly } from '@engine/pipeline';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { flag } from '../core/setting';

declare module '../core/state' {
  interface SnakeState {
    /** The time played at the end of each tick in which an ordinary food was eaten. */
    readonly mealTimes?: readonly number[];
  }
  interface SnakeView {
    readonly mealTimes?: readonly number[];
  }
}

const noteMeal: Action = (state, _rules, earlier) => {
  if (!earlier.some(({ name }) => name === 'foodEaten')) return quietly(state);
  return quietly({ ...state, mealTimes: [...(state.mealTimes ?? []), state.elapsedMs] });
};

export const stopwatch = defineMechanic({
  setting: flag('stopwatch'),
  suitsAutopilot: true,
  actions: () => ({ after: { passTime: noteMeal } }),
  amend: (base) => ({ view: (state) => ({ ...base.view(state), mealTimes: state.mealTimes }) }),
});
