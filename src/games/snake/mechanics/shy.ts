/** Shy food: near a head it is startled for one tick, and steps away on the next. */
import type { Point } from '@engine/geometry';
import { quietly } from '@engine/pipeline';
import { defineMechanic } from '../core/mechanic';
import type { Rules } from '../core/rules';
import { flag } from '../core/setting';
import { livingHeads } from '../core/snake';
import type { Food, SnakeState, SnakeStep } from '../core/state';
import { cellsApart } from '../core/terrain';
import { changeFood, STARTLED_BIT, without } from './shared/food-cell';
import {
  forEachLooseFood,
  NOTICE_STEPS,
  stepsToNearest,
  stepTo,
  waysOut,
} from './shared/moving-food';

declare module '../core/state' {
  interface Food {
    /** That it has noticed a head, and will step away in the next tick if it can. */
    readonly isStartled?: true;
  }
  interface SnakeEvents {
    /** `at` is its new cell. */
    foodFled: { at: Point };
  }
}

/** A cell that is farther from the nearest head. It runs straight away before it dodges aside. */
function refugeFor(state: SnakeState, rules: Rules, food: Food): Point | undefined {
  const { terrain } = rules;
  const heads = livingHeads(state);
  const steps = stepsToNearest(rules, heads, food.at);
  const lead = (cell: Point): number =>
    Math.min(...heads.map((head) => cellsApart(terrain, head, cell)));
  return waysOut(state, rules, food)
    .map((way) => terrain.neighbour(food.at, way))
    .filter((cell) => stepsToNearest(rules, heads, cell) > steps)
    .sort((a, b) => lead(b) - lead(a))[0];
}

function flee(state: SnakeState, rules: Rules, food: Food): SnakeStep {
  const isNear = stepsToNearest(rules, livingHeads(state), food.at) <= NOTICE_STEPS;
  if (!food.isStartled) {
    return quietly(isNear ? changeFood(state, rules, food, { ...food, isStartled: true }) : state);
  }
  const calm = without(food, 'isStartled');
  if (!isNear) return quietly(changeFood(state, rules, food, calm));
  const at = refugeFor(state, rules, food);
  if (!at) return quietly(state);
  const stepped = stepTo(state, rules, food, { ...calm, at });
  return { ...stepped, events: [...stepped.events, { name: 'foodFled', at }] };
}

export const shy = defineMechanic({
  setting: flag('shy'),
  actions: () => ({ before: { restock: forEachLooseFood(flee) } }),
  amend: (base) => ({
    dress: (cell, food) => base.dress(cell, food) | (food.isStartled ? STARTLED_BIT : 0),
  }),
});
