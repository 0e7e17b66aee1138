/** What each kind of food is worth, and how foods are put on and taken off the board. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt, withCell, withCells } from '@engine/grid';
import { Cell, tagged } from './cell';
import type { SnakeSettings } from './settings';
import type { Food, FoodKind, SnakeState } from './state';

export const POINTS: Readonly<Record<FoodKind, number>> = { food: 1, bonus: 3, poison: -2 };

const CELLS = { food: Cell.Food, bonus: Cell.Bonus, poison: Cell.Poison } as const;

export function cellOf({ kind, pair = 0 }: Food): number {
  return tagged(CELLS[kind], pair);
}

/** The segments that eating this adds to the growth owed. */
export function growthFrom(food: Food | undefined, { growth }: SnakeSettings): number {
  return food ? { food: growth, bonus: 1, poison: 0 }[food.kind] : 0;
}

export function foodAt({ foods }: Pick<SnakeState, 'foods'>, cell: Point): Food | undefined {
  return foods.find(({ at }) => samePoint(at, cell));
}

export function foodsOf({ foods }: Pick<SnakeState, 'foods'>, kind: FoodKind): Food[] {
  return foods.filter((food) => food.kind === kind);
}

/** The other half of a portal pair. */
export function partnerOf({ foods }: Pick<SnakeState, 'foods'>, food: Food): Food | undefined {
  return food.pair ? foods.find((other) => other !== food && other.pair === food.pair) : undefined;
}

export function addFood(state: SnakeState, food: Food): SnakeState {
  const board = withCell(state.board, food.at, cellOf(food));
  return { ...state, board, foods: [...state.foods, food] };
}

/** Removes foods and their portal partners. A cell that a head has taken stays as it is. */
export function removeFoods(state: SnakeState, foods: readonly Food[]): SnakeState {
  const gone = foods.flatMap((food) => [food, partnerOf(state, food) ?? food]);
  const shown = gone.filter((food) => cellAt(state.board, food.at) === cellOf(food));
  const board = withCells(
    state.board,
    shown.map(({ at }) => at),
    Cell.Empty,
  );
  return { ...state, board, foods: state.foods.filter((food) => !gone.includes(food)) };
}
