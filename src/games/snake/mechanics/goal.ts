/** A goal: the first player to eat so many ordinary foods wins. */
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { count } from '../core/setting';
import { snakeCount } from '../core/settings';
import { winOrTie } from '../tick-stages/judge';

declare module '../core/state' {
  interface SnakeState {
    /** The ordinary foods that each player has eaten, where there is a goal. */
    readonly meals?: readonly number[];
  }
  interface SnakeView {
    readonly meals?: readonly number[];
  }
  interface SnakeEvents {
    /** That player has one food to go. */
    goalNear: { player: number };
    goalReached: { player: number };
  }
  interface Endings {
    goalReached: true;
  }
}

function countMeals(goal: number): Action {
  return (state, _rules, earlier) => {
    const eaters = earlier.flatMap((event) => (event.name === 'foodEaten' ? event.player : []));
    if (eaters.length === 0) return quietly(state);
    const meals = range(snakeCount(state.settings)).map(
      (player) => (state.meals?.[player] ?? 0) + eaters.filter((one) => one === player).length,
    );
    const near = [...new Set(eaters)].filter((player) => meals[player] === goal - 1);
    return {
      state: { ...state, meals },
      events: near.map((player) => ({ name: 'goalNear', player })),
    };
  };
}

/** The last meal counts, whatever else befalls its snake in that tick. */
function judgeGoal(goal: number): Action {
  return (state) => {
    const winners = (state.meals ?? []).flatMap((meals, player) => (meals >= goal ? player : []));
    if (winners.length === 0) return quietly(state);
    return {
      state: { ...state, outcome: winOrTie(winners, 'goalReached') },
      events: winners.map((player) => ({ name: 'goalReached', player })),
    };
  };
}

export const goal = defineMechanic({
  setting: count('goal', [0, 999], 0),
  usual: 20,
  actions: (foods) => ({ after: { eat: countMeals(foods), judge: judgeGoal(foods) } }),
  amend: (base) => ({ view: (state) => ({ ...base.view(state), meals: state.meals }) }),
});
