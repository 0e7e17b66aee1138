/** For food that moves by itself: which food may, where to, and what becomes of its shell. */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { occupantAt } from '../../core/board';
import { Cell } from '../../core/cell';
import { cellOf, edibleOf } from '../../core/foods';
import { perform, type Action, type Rules } from '../../core/rules';
import type { Food, SnakeEvent, SnakeState, SnakeStep } from '../../core/state';
import { movesApart } from '../../core/terrain';
import { changeFood, without } from './food-cell';
import { openSides } from './hard-food';

declare module '../../core/state' {
  interface SnakeEvents {
    /** A food has lost its shell: it was eaten, it stepped out, or no open side could be reached. */
    shellBroken: { at: Point };
  }
}

/** A food notices a head that is at most this many steps away. */
export const NOTICE_STEPS = 3;

/** Poison stays where a player saw it, a chest is too heavy, and a food under a head is eaten. */
function isLoose({ board }: SnakeState, rules: Rules, food: Food): boolean {
  const isShown = occupantAt(board, food.at) === cellOf(rules, food);
  return isShown && !food.lock && !edibleOf(rules, food).isHarmful;
}

/** Gives each food that can move its turn, in the order of the list. */
export function forEachLooseFood(
  act: (state: SnakeState, rules: Rules, food: Food, earlier: readonly SnakeEvent[]) => SnakeStep,
): Action {
  return (state, rules, earlier) => {
    const turns = state.foods
      .filter((food) => isLoose(state, rules, food))
      .map((food) => (before: SnakeState) => act(before, rules, food, earlier));
    return perform(turns, state, rules);
  };
}

/** Whether something may move into a cell. */
export function isVacant(board: Grid, cell: Point): boolean {
  return cellAt(board, cell) !== undefined && occupantAt(board, cell) === Cell.Empty;
}

export function stepsToNearest({ terrain }: Rules, heads: readonly Point[], cell: Point): number {
  return Math.min(...heads.map((head) => movesApart(terrain, head, cell)));
}

/** The ways in which a food can step: into a vacant cell, and out of a shell only by an open side. */
export function waysOut({ board }: SnakeState, { terrain }: Rules, food: Food): Direction[] {
  const sides = food.shell ? openSides(food.shell) : DIRECTIONS;
  return sides.filter((way) => isVacant(board, terrain.neighbour(food.at, way)));
}

export function shellLeftBy({ shell, at }: Food): SnakeEvent[] {
  return shell ? [{ name: 'shellBroken', at }] : [];
}

/** A food that steps near a head leaves its shell behind, so nothing solid comes into the head's way. */
export function stepTo(state: SnakeState, rules: Rules, before: Food, after: Food): SnakeStep {
  return {
    state: changeFood(state, rules, before, without(after, 'shell')),
    events: shellLeftBy(before),
  };
}
