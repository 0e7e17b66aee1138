/** For tests of food that has more to it than a picture's symbol can say. */
import type { Direction } from '@engine/geometry';
import { foodsOf } from '../core/foods';
import type { Food, FoodKind, SnakeState, SnakeStep } from '../core/state';
import { changeFood } from '../mechanics/shared/food-cell';
import { sideBit } from '../mechanics/shared/hard-food';
import { DEFAULT_MIX, settingsOf, type Mix } from '../settings';
import { playChecked } from './checked-game';
import { rulesIn } from './picture';

/** Changes the foods of a kind in reading order, each by its own entry. */
export function dressed(
  state: SnakeState,
  kind: FoodKind,
  ...changes: Partial<Food>[]
): SnakeState {
  return foodsOf(state, kind).reduce(
    (soFar, food, index) => changeFood(soFar, rulesIn(state), food, { ...food, ...changes[index] }),
    state,
  );
}

export function solidOn(...sides: Direction[]): { shell: number } {
  return { shell: sides.reduce((shell, side) => shell | sideBit(side), 0) };
}

export function namesIn({ events }: SnakeStep): string[] {
  return events.map(({ name }) => name);
}

/** The foods that a lone computer player eats in 200 checked ticks on a small board. */
export function mealsOfBot(mix: Partial<Mix>): number {
  const settings = settingsOf({ ...DEFAULT_MIX, width: 14, height: 11, ...mix });
  return playChecked({ settings, seed: 1, carefulTurns: 200, carelessTurns: 0 }).state.eaten;
}
