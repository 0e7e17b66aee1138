/**
 * What the cell of a food shows besides its kind. `core/cell.ts` has the table of the other fields.
 *
 * | Bits  | Field                                                     |
 * | ----- | --------------------------------------------------------- |
 * | 4–7   | The solid sides of its shell, in the order of `DIRECTIONS` |
 * | 8–11  | Its mark: the number of a pair, a lock or a power         |
 * | 12–13 | The diagonal that it flies along                          |
 * | 14    | That it flies                                             |
 * | 15    | That it is startled                                       |
 */
import { samePoint } from '@engine/geometry';
import { occupantAt, withOccupant } from '../../core/board';
import { Cell, tagOf } from '../../core/cell';
import { cellOf } from '../../core/foods';
import type { Rules } from '../../core/rules';
import type { Food, SnakeState } from '../../core/state';

export const SHELL_SHIFT = 4;
export const DIAGONAL_SHIFT = 12;
export const FLIES_BIT = 1 << 14;
export const STARTLED_BIT = 1 << 15;
const MARK_MASK = 0xf;

export function markOf(value: number): number {
  return tagOf(value) & MARK_MASK;
}

/** Replaces a food in the list and on the board. It may be in a new cell, which must be vacant. */
export function changeFood(state: SnakeState, rules: Rules, before: Food, after: Food): SnakeState {
  const value = cellOf(rules, after);
  const lifted = samePoint(before.at, after.at)
    ? state.board
    : withOccupant(state.board, before.at, Cell.Empty);
  return {
    ...state,
    // A row that stays the same array is passed over by every search of the board.
    board: occupantAt(lifted, after.at) === value ? lifted : withOccupant(lifted, after.at, value),
    foods: state.foods.map((food) => (food === before ? after : food)),
  };
}

/** A food without one of its members. States are compared as JSON, so none is left `undefined`. */
export function without(food: Food, member: Exclude<keyof Food, 'kind' | 'at'>): Food {
  const rest = Object.entries(food).filter(([name]) => name !== member);
  return { ...Object.fromEntries(rest), kind: food.kind, at: food.at };
}
