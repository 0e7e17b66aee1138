/** Shells: each ordinary food is solid on one to three of its sides, and is eaten through another. */
import { OPPOSITE, samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { drawFrom, stream } from '@engine/random';
import { Cell, kindOf } from '../core/cell';
import { numberOf } from '../core/cell-table';
import { floorKindOf } from '../core/floor';
import { foodAt } from '../core/foods';
import { NEVER, openMoves, type Forecast, type Goal } from '../core/forecast';
import { defineMechanic, type Behaviour } from '../core/mechanic';
import { isPassable } from '../core/reach';
import { perform, type Action, type CellTest, type Rules } from '../core/rules';
import { flag } from '../core/setting';
import { livingHeads } from '../core/snake';
import type { Food } from '../core/state';
import { changeFood, SHELL_SHIFT, without } from './shared/food-cell';
import {
  farFromHeads,
  hardFood,
  newFoodsIn,
  openSides,
  reachablePastHardFood,
  sideBit,
} from './shared/hard-food';
import { shellLeftBy } from './shared/moving-food';

const STREAM = 6;
const ALL_SIDES = 0b1111;
/** Every set of one, two or three sides. */
const SHELLS = range(ALL_SIDES).slice(1);

/** The solid sides that a cell's value shows, as in `Food.shell`. */
export function shellIn(value = 0): number {
  return kindOf(value) === Cell.Food ? (value >> SHELL_SHIFT) & ALL_SIDES : 0;
}

/** The cells from which a head can enter a shell. */
export function doorsOf({ terrain }: Rules, at: Point, shell: number | undefined): Point[] {
  return openSides(shell).map((side) => terrain.neighbour(at, side));
}

/** One door at least has a plain floor, on which a head can turn in. A food near a head stays bare. */
function enclose(food: Food): Action {
  return (state, rules) => {
    const { board, seed, eaten } = state;
    if (!farFromHeads(state, rules)(food.at)) return quietly(state);
    const isReachable = reachablePastHardFood(state, rules, [food.at]);
    const isHandy: CellTest = (door) =>
      isReachable(door) && isPassable(board, rules, door) && !floorKindOf(cellAt(board, door) ?? 0);
    const fair = SHELLS.filter((shell) => doorsOf(rules, food.at, shell).some(isHandy));
    if (fair.length === 0) return quietly(state);
    const [shell] = drawFrom(stream(seed, STREAM, eaten, food.at.x, food.at.y), fair);
    return quietly(changeFood(state, rules, food, { ...food, shell }));
  };
}

/** Walls and other shells may have come to stand before every open side. */
const breakShutShells: Action = (state, rules) => {
  const shelled = state.foods.filter(({ shell, lock }) => shell && !lock);
  if (shelled.length === 0 || livingHeads(state).length === 0) return quietly(state);
  const isReachable = reachablePastHardFood(state, rules);
  const shut = shelled.filter(({ at, shell }) => !doorsOf(rules, at, shell).some(isReachable));
  return {
    state: shut.reduce(
      (soFar, food) => changeFood(soFar, rules, food, without(food, 'shell')),
      state,
    ),
    events: shut.flatMap(shellLeftBy),
  };
};

/** A behaviour, so that it acts after every mechanic has put out its things. */
const shellsOpen: Behaviour = {
  actions: () => ({ after: { stock: breakShutShells }, before: { judge: breakShutShells } }),
};

const encloseNewFoods: Action = (state, rules, earlier) =>
  perform(newFoodsIn(state, earlier).map(enclose), state, rules);

/** A shell counts as a wall, and its doors as the goals, until the head stands in one of them. */
function goRound(forecast: Forecast): Forecast {
  const { view, rules, snake } = forecast;
  const opensAt = forecast.opensAt.slice();
  const meals = openMoves(forecast, snake).filter(({ food }) => food);
  const goals = forecast.goals.flatMap((goal): Goal[] => {
    const shell = shellIn(cellAt(view.board, goal.at));
    // A move into one portal ends in the other, whichever way that one's shell faces.
    if (!shell || meals.some(({ to }) => samePoint(to, goal.at))) return [goal];
    const doors = doorsOf(rules, goal.at, shell).filter((door) =>
      isPassable(view.board, rules, door),
    );
    opensAt[numberOf(rules.terrain, goal.at)] = NEVER;
    const plain = doors.filter((door) => !floorKindOf(cellAt(view.board, door) ?? 0));
    return (plain.length > 0 ? plain : doors).map((at) => ({ ...goal, at, beyond: 1 }));
  });
  return { ...forecast, opensAt, goals };
}

export const shells = defineMechanic({
  setting: flag('shells'),
  uses: [hardFood, shellsOpen],
  actions: () => ({
    after: { stock: encloseNewFoods, restock: encloseNewFoods },
  }),
  amend: (base) => ({
    dress: (cell, food) => base.dress(cell, food) | ((food.shell ?? 0) << SHELL_SHIFT),
    meet(view, rules, planned) {
      const shell = shellIn(cellAt(view.board, planned.ahead));
      if (shell & sideBit(OPPOSITE[planned.direction])) {
        return { ...planned, food: undefined, isBlocked: true };
      }
      const move = base.meet(view, rules, planned);
      const food = shell ? foodAt(view, planned.ahead) : undefined;
      if (!food) return move;
      const report: Action = (state) => ({ state, events: shellLeftBy(food) });
      return { ...move, effects: [...move.effects, report] };
    },
    advise: (forecast) => goRound(base.advise(forecast)),
  }),
});
