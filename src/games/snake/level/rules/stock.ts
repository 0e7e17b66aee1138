/** The food of a level: what its map holds, and what appears when that is not enough. */
import type { Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { floorKindOf } from '../../core/floor';
import { addFood, foodsOf } from '../../core/foods';
import { perform, type Action, type Rulings } from '../../core/rules';
import type { Food, SnakeEvent } from '../../core/state';
import { yardOf } from '../../mechanics/crates/things';
import { placingInReach } from '../../mechanics/shared/reachable-food';
import { levelIn } from '../model/level-settings';
import { cellsOf, CHESTS, KEYS, SYMBOLS, type Rows } from '../model/symbols';
import { mealsLeft } from './progress';

function foodsOn(rows: Rows): Food[] {
  const placed = (symbol: string, food: Omit<Food, 'at'>): Food[] =>
    cellsOf(rows, symbol).map((at) => ({ ...food, at, isPlaced: true }));
  return [
    ...placed(SYMBOLS.food, { kind: 'food' }),
    ...placed(SYMBOLS.coin, { kind: 'bonus' }),
    ...placed(SYMBOLS.poison, { kind: 'poison' }),
    ...CHESTS.split('').flatMap((chest, index) => placed(chest, { kind: 'food', lock: index + 1 })),
    ...KEYS.split('').flatMap((key, index) => placed(key, { kind: 'key', opens: index + 1 })),
  ];
}

/** Bare food is reported as new, so that other mechanics can give it wings or a shell. */
export function layFoods(foods: readonly Food[]): Action {
  return (state, rules) => ({
    state: foods.reduce((soFar, food) => addFood(soFar, rules, food), state),
    events: foods.flatMap(({ kind, lock, at }): SnakeEvent[] =>
      kind === 'food' && !lock ? [{ name: 'foodSpawned', at }] : [],
    ),
  });
}

/** A goal that needs more meals than the board offers gets them one at a time. */
export const supplyGoal: Action = (state, rules) => {
  const { crates, targets } = yardOf(state);
  const isOffered = foodsOf(state, 'food').length + Math.min(crates.length, targets.length) > 0;
  if (isOffered || mealsLeft(state) === 0) return quietly(state);
  return rules.stages.restock(state, { ...rules, foodCount: 1 }, []);
};

/** The `stock` stage. */
export const stockFromMap: Action = (state, rules) => {
  const foods = foodsOn(levelIn(state.settings).rows);
  return perform([layFoods(foods), rules.stages.restock, supplyGoal], state, rules);
};

/** Whatever appears at random keeps off the author's floors, and food stays in reach. */
export function placingOnPlainFloor(base: Rulings): Partial<Rulings> {
  const { placesFor = base.placesFor } = placingInReach(base);
  return {
    placesFor(state, rules, thing) {
      const isAllowed = placesFor(state, rules, thing);
      return (cell: Point) => floorKindOf(cellAt(state.board, cell) ?? 0) === 0 && isAllowed(cell);
    },
  };
}
