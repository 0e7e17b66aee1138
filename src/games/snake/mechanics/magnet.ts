/** The magnet: food near a head steps toward it on every tick, and at last into its mouth. */
import { samePoint, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { withOccupant } from '../core/board';
import { Cell } from '../core/cell';
import { foodAt, growthFrom } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import type { Rules } from '../core/rules';
import { flag } from '../core/setting';
import { headOf, livingHeads } from '../core/snake';
import type { Food, SnakeState, SnakeStep } from '../core/state';
import { cellsApart, movesApart } from '../core/terrain';
import { without } from './shared/food-cell';
import { openSides } from './shared/hard-food';
import {
  forEachLooseFood,
  NOTICE_STEPS,
  shellLeftBy,
  stepsToNearest,
  stepTo,
  waysOut,
} from './shared/moving-food';
import { shy } from './shy';

declare module '../core/state' {
  interface SnakeEvents {
    /** `at` is its new cell. */
    foodPulled: { at: Point };
  }
}

/** The head that pulls a food. Between two that are equally near it stays, so neither is favoured. */
function pullerOf(state: SnakeState, rules: Rules, { at }: Food): Point | null {
  const heads = livingHeads(state);
  const steps = stepsToNearest(rules, heads, at);
  const nearest = heads.filter((head) => movesApart(rules.terrain, head, at) === steps);
  return steps <= NOTICE_STEPS && nearest.length === 1 ? itemAt(nearest, 0) : null;
}

/** A mouth takes one food a tick. A portal is never swallowed, since a head must dive into it. */
function canSwallow(state: SnakeState, { terrain }: Rules, food: Food, head: Point): boolean {
  const isBeside = openSides(food.shell).some((side) =>
    samePoint(terrain.neighbour(food.at, side), head),
  );
  return isBeside && !food.pair && !foodAt(state, head);
}

/** Puts a food under a head, where the `eat` stage finds it. The snake has moved, so it grows later. */
function swallow(state: SnakeState, rules: Rules, food: Food, head: Point): SnakeStep {
  const swallowed = { ...without(food, 'shell'), at: head };
  const eater = state.snakes.find((snake) => !snake.crash && samePoint(headOf(snake), head));
  return {
    state: {
      ...state,
      board: withOccupant(state.board, food.at, Cell.Empty),
      foods: state.foods.map((one) => (one === food ? swallowed : one)),
      snakes: state.snakes.map((snake) =>
        snake === eater ? { ...snake, toGrow: snake.toGrow + growthFrom(rules, food) } : snake,
      ),
    },
    events: shellLeftBy(food),
  };
}

function pull(state: SnakeState, rules: Rules, food: Food): SnakeStep {
  const { terrain } = rules;
  const head = pullerOf(state, rules, food);
  if (!head) return quietly(state);
  if (canSwallow(state, rules, food, head)) return swallow(state, rules, food, head);
  const [at] = waysOut(state, rules, food)
    .map((way) => terrain.neighbour(food.at, way))
    .filter((cell) => movesApart(terrain, head, cell) < movesApart(terrain, head, food.at))
    .sort((a, b) => cellsApart(terrain, head, a) - cellsApart(terrain, head, b));
  if (!at) return quietly(state);
  const stepped = stepTo(state, rules, food, { ...food, at });
  return { ...stepped, events: [...stepped.events, { name: 'foodPulled', at }] };
}

export const magnet = defineMechanic({
  setting: flag('magnet'),
  cannotJoin: [shy],
  actions: () => ({ after: { move: forEachLooseFood(pull) } }),
});
