/** Where a player wants to go in a level, and what to keep off. */
import type { Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { occupantAt } from '@games/snake/core/board';
import { floorKindOf } from '@games/snake/core/floor';
import { foodAt, foodsOf } from '@games/snake/core/foods';
import type { Forecast, Goal } from '@games/snake/core/forecast';
import type { FoodKind, SnakeState } from '@games/snake/core/state';
import { levelIn } from '@games/snake/level/model/level-settings';
import { OPEN_EXIT } from '@games/snake/level/rules/exit';
import { mealsLeft } from '@games/snake/level/rules/progress';
import { MINE } from '@games/snake/mechanics/mines';
import { blockAround, cellsHolding } from '@games/snake/mechanics/shared/cell-search';

export interface Wishes {
  readonly goals: readonly Goal[];
  readonly shunned: readonly Point[];
}

/** Whether going to a cell would end the level. */
export function isFinish(state: SnakeState, at: Point): boolean {
  const { kind } = levelIn(state.settings).goal;
  if (kind === 'exit') return floorKindOf(cellAt(state.board, at) ?? 0) === OPEN_EXIT.cell;
  return mealsLeft(state) === 1 && foodAt(state, at)?.kind === 'food';
}

/** A player who collects some kinds of food puts off the finish until they are gone. */
export function wishesIn(
  state: SnakeState,
  forecast: Forecast,
  collects: readonly FoodKind[],
): Wishes {
  const placesOf = (kind: FoodKind): Goal[] => foodsOf(state, kind).filter(({ lock }) => !lock);
  const poison = placesOf('poison').map(({ at }) => at);
  // The forecast counts a key as far off as its chest, and a player just goes for the nearest.
  const needed = [...forecast.goals, ...placesOf('key')].filter(
    ({ at }) => foodAt(state, at)?.kind !== 'bonus',
  );
  const extras = collects.flatMap(placesOf).filter(({ at }) => !isFinish(state, at));
  const finishes = extras.length > 0 ? needed.filter(({ at }) => isFinish(state, at)) : [];
  return {
    goals: [...extras, ...needed.filter((goal) => !finishes.includes(goal))],
    shunned: [...poison, ...finishes.map(({ at }) => at)],
  };
}

/** The cells from which a head lights a mine, for when bricks bar the way to everything else. */
export function fusesIn({ view: { board }, rules }: Forecast): Goal[] {
  return cellsHolding(board, (value) => value === MINE.cell)
    .flatMap((mine) => blockAround(rules.terrain, mine))
    .filter((at) => occupantAt(board, at) === 0)
    .map((at) => ({ at }));
}
