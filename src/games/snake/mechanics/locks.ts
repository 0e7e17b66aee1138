/** Locks: each ordinary food lies in a solid chest, until a snake picks up the key with its mark. */
import type { Point } from '@engine/geometry';
import { quietly } from '@engine/pipeline';
import { occupantKind, tagged } from '../core/cell';
import { foodAt, foodsOf, partnerOf, removeFoods } from '../core/foods';
import type { Forecast, Goal } from '../core/forecast';
import { defineMechanic } from '../core/mechanic';
import { wouldSeal } from '../core/regions';
import { perform, type Action } from '../core/rules';
import { flag } from '../core/setting';
import { livingHeads } from '../core/snake';
import { spawn } from '../core/spawning';
import type { Food, SnakeState, SnakeView } from '../core/state';
import { movesApart } from '../core/terrain';
import { FOOD, type Edible, type Thing } from '../core/things';
import { isOnSlide } from './ice/ice-floor';
import { limitPlaces } from './shared/amendments';
import { changeFood, without } from './shared/food-cell';
import { farFromHeads, hardFood, newFoodsIn, reachablePastHardFood } from './shared/hard-food';
import { afterLateChanges } from './shared/late-changes';

declare module '../core/state' {
  interface FoodKinds {
    key: true;
  }
  interface Food {
    /** For a key: the mark of the chests that it opens. */
    readonly opens?: number;
  }
  interface SnakeEvents {
    chestOpened: { at: Point };
  }
}

export const CHEST: Thing = { cell: occupantKind(9), blocks: true, isFleeting: true };
export const KEY: Edible = { kind: 'key', cell: occupantKind(10), stream: 7, points: 0, growth: 0 };

function chestsMarked({ foods }: Pick<SnakeView, 'foods'>, mark: number | undefined): Food[] {
  return foods.filter(({ lock }) => lock !== undefined && lock === mark);
}

function unusedMark({ foods }: SnakeState): number {
  let mark = 1;
  while (foods.some(({ lock, opens }) => lock === mark || opens === mark)) mark++;
  return mark;
}

function openChests(mark: number | undefined): Action {
  return (state, rules) => {
    const chests = chestsMarked(state, mark);
    return {
      state: chests.reduce(
        (soFar, food) => changeFood(soFar, rules, food, without(food, 'lock')),
        state,
      ),
      events: chests.map(({ at }) => ({ name: 'chestOpened', at })),
    };
  };
}

/** Both halves of a pair share one key. Food that is near a head, or in the only way through, stays free. */
function lockUp({ at }: Food): Action {
  return (state, rules) => {
    const food = foodAt(state, at);
    if (!food || food.lock) return quietly(state);
    const foods = [food, partnerOf(state, food) ?? []].flat();
    const cells = foods.map((one) => one.at);
    if (!cells.every(farFromHeads(state, rules)) || wouldSeal(state.board, rules, cells)) {
      return quietly(state);
    }
    const lock = unusedMark(state);
    return quietly(
      foods.reduce((soFar, one) => changeFood(soFar, rules, one, { ...one, lock }), state),
    );
  };
}

/** With no room for the key, its chests open. */
function layKey(opens: number): Action {
  return (state, rules) => {
    const laid = spawn(state, rules, KEY, { opens });
    return laid.events.length > 0 ? laid : openChests(opens)(state, rules, []);
  };
}

/** Keeps one key in reach for each mark. Other mechanics may have removed a key or a chest, or shut one in. */
const keepKeys: Action = (state, rules) => {
  const marks = new Set(state.foods.flatMap(({ lock }) => lock ?? []));
  const keys = foodsOf(state, 'key');
  if (marks.size + keys.length === 0 || livingHeads(state).length === 0) return quietly(state);
  const isReachable = reachablePastHardFood(state, rules);
  const useless = keys.filter(({ at, opens = 0 }) => !marks.has(opens) || !isReachable(at));
  const tidied = removeFoods(state, rules, useless);
  const keyless = [...marks].filter((mark) => !tidied.foods.some(({ opens }) => opens === mark));
  return perform(keyless.map(layKey), tidied, rules);
};

const lockNewFoods: Action = (state, rules, earlier) =>
  perform([...newFoodsIn(state, earlier).map(lockUp), keepKeys], state, rules);

export const useKeys: Action = (state, rules) => {
  const marks = livingHeads(state).flatMap((head) => foodAt(state, head)?.opens ?? []);
  return perform(marks.map(openChests), state, rules);
};

/** A chest is no goal. A key is one, which is as far from a meal as it is from its chest. */
function goalsWithKeys({ view, rules, goals }: Forecast): Goal[] {
  return goals.flatMap((goal) => {
    const { lock, opens } = foodAt(view, goal.at) ?? {};
    if (lock) return [];
    const walks = chestsMarked(view, opens).map(({ at }) => movesApart(rules.terrain, goal.at, at));
    return walks.length > 0 ? { ...goal, beyond: Math.min(...walks) } : goal;
  });
}

export const locks = defineMechanic({
  setting: flag('locks'),
  things: [CHEST, KEY],
  uses: [hardFood, afterLateChanges(keepKeys)],
  actions: () => ({
    before: { eat: useKeys },
    after: { stock: lockNewFoods, restock: lockNewFoods },
  }),
  amend: (base) => ({
    dress: (cell, food) =>
      food.lock ? tagged(CHEST.cell, food.lock) : tagged(base.dress(cell, food), food.opens ?? 0),
    meet: (view, rules, move) =>
      move.food?.lock
        ? { ...move, food: undefined, isBlocked: true }
        : base.meet(view, rules, move),
    placesFor: limitPlaces(base, (state, rules, thing) => {
      // A chest is a wall, and one after another would melt all the ice.
      if (thing === FOOD) return (cell) => !isOnSlide(state.board, rules.terrain, cell);
      return thing === KEY ? reachablePastHardFood(state, rules) : null;
    }),
    advise(plain) {
      const forecast = base.advise(plain);
      return { ...forecast, goals: goalsWithKeys(forecast) };
    },
  }),
});
