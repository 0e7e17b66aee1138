/** For food that a head can crash into, because it lies in a shell or a chest. */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import { Cell, kindOf } from '../../core/cell';
import { foodAt } from '../../core/foods';
import type { Behaviour } from '../../core/mechanic';
import { reachableFrom } from '../../core/regions';
import type { CellTest, Rules } from '../../core/rules';
import { livingHeads } from '../../core/snake';
import { fairPlaces } from '../../core/spawning';
import type { Food, SnakeEvent, SnakeState } from '../../core/state';
import { FOOD } from '../../core/things';

declare module '../../core/state' {
  interface Food {
    /** The solid sides of its shell: one bit for each of `DIRECTIONS`. */
    readonly shell?: number;
    /** The mark of the key that opens its chest, while it lies in one. */
    readonly lock?: number;
  }
}

export function sideBit(side: Direction): number {
  return 1 << DIRECTIONS.indexOf(side);
}

export function openSides(shell = 0): Direction[] {
  return DIRECTIONS.filter((side) => (shell & sideBit(side)) === 0);
}

/** The cells that are far enough from every head for a food in them to be hard. */
export function farFromHeads(state: SnakeState, rules: Rules): CellTest {
  return fairPlaces(state, rules, { ...FOOD, isHarmful: true });
}

/** The cells that a head can get to without going through hard food, or through `walled`. */
export function reachablePastHardFood(
  state: SnakeState,
  rules: Rules,
  walled: readonly Point[] = [],
): CellTest {
  const hard = state.foods.filter(({ shell, lock }) => shell ?? lock).map(({ at }) => at);
  return reachableFrom(state.board, rules, livingHeads(state), [...hard, ...walled]);
}

/** The ordinary foods that some events report as new. */
export function newFoodsIn(state: SnakeState, events: readonly SnakeEvent[]): Food[] {
  return events
    .flatMap((event) => (event.name === 'foodSpawned' ? (foodAt(state, event.at) ?? []) : []))
    .filter((food, index, all) => food.kind === 'food' && all.indexOf(food) === index);
}

function hasFreeCell({ board }: SnakeState, isAllowed: CellTest): boolean {
  return board.some((row, y) =>
    row.some((value, x) => kindOf(value) === Cell.Empty && isAllowed({ x, y })),
  );
}

/** Food appears far from every head. With no room there it appears near one, and must stay bare. */
export const hardFood: Behaviour = {
  amend: (base) => ({
    placesFor(state, rules, thing) {
      const isAllowed = base.placesFor(state, rules, thing);
      if (thing.kind !== 'food') return isAllowed;
      const isFar = farFromHeads(state, rules);
      // A far cell that is sealed off is no choice: another behaviour would refuse it later.
      const isReachable = reachableFrom(state.board, rules, livingHeads(state));
      const isBetter: CellTest = (cell) => isReachable(cell) && isFar(cell) && isAllowed(cell);
      return hasFreeCell(state, isBetter) ? isBetter : isAllowed;
    },
  }),
};
