/** Finds foods, says what each is worth, and puts them on and takes them off the board. */
import { samePoint, type Point } from '@engine/geometry';
import { occupantAt, withOccupant, withOccupants } from './board';
import { Cell, tagged } from './cell';
import type { Rules } from './rules';
import { headOf, ownerOf } from './snake';
import type { Food, FoodKind, SnakeEvent, SnakeState } from './state';
import { FOOD, type Edible } from './things';

type WithFoods = Pick<SnakeState, 'foods'>;

export function edibleOf({ edibles }: Rules, { kind }: Food): Edible {
  return edibles.get(kind) ?? FOOD;
}

/** The occupant of a food's cell. */
export function cellOf(rules: Rules, food: Food): number {
  return rules.dress(tagged(edibleOf(rules, food).cell, food.pair ?? 0), food);
}

/** The segments that a snake earns by eating this. */
export function growthFrom(rules: Rules, food: Food | undefined): number {
  return food ? edibleOf(rules, food).growth : 0;
}

export function foodAt({ foods }: WithFoods, cell: Point): Food | undefined {
  return foods.find(({ at }) => samePoint(at, cell));
}

export function foodsOf({ foods }: WithFoods, kind: FoodKind): Food[] {
  return foods.filter((food) => food.kind === kind);
}

/** The other food of a pair. */
export function partnerOf({ foods }: WithFoods, food: Food): Food | undefined {
  return food.pair ? foods.find((other) => other !== food && other.pair === food.pair) : undefined;
}

export function addFood(state: SnakeState, rules: Rules, food: Food): SnakeState {
  const board = withOccupant(state.board, food.at, cellOf(rules, food));
  return { ...state, board, foods: [...state.foods, food] };
}

/** Removes foods and their partners. A cell that a head has taken stays as it is. */
export function removeFoods(state: SnakeState, rules: Rules, foods: readonly Food[]): SnakeState {
  const gone = foods.flatMap((food) => [food, partnerOf(state, food) ?? food]);
  const shown = gone.filter((food) => occupantAt(state.board, food.at) === cellOf(rules, food));
  const cells = shown.map(({ at }) => at);
  const board = withOccupants(state.board, cells, Cell.Empty);
  return { ...state, board, foods: state.foods.filter((food) => !gone.includes(food)) };
}

/** How many ordinary foods some events report as eaten. */
export function foodsEatenIn(events: readonly SnakeEvent[]): number {
  return events.filter(({ name }) => name === 'foodEaten').length;
}

/** The indexes of the snakes whose heads are on a food of this kind that the events report eaten. */
export function eatersOf(
  state: SnakeState,
  kind: FoodKind,
  events: readonly SnakeEvent[],
): number[] {
  const meals = events
    .filter((event) => 'points' in event)
    .filter(({ name }) => name === `${kind}Eaten`);
  return state.snakes.flatMap((snake, index) =>
    meals.some(({ player, at }) => player === ownerOf(snake, index) && samePoint(at, headOf(snake)))
      ? index
      : [],
  );
}
