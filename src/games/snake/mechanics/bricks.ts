/** Bricks: walls that land during play, by the clock or one for each food. */
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantKind } from '../core/cell';
import { foodsEatenIn, foodsOf, removeFoods } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import { reachableFrom } from '../core/regions';
import { perform, type Action, type Rules } from '../core/rules';
import { choice } from '../core/setting';
import { livingHeads } from '../core/snake';
import { spawn } from '../core/spawning';
import type { SnakeEvent, SnakeState } from '../core/state';
import type { Spawnable } from '../core/things';
import { placingInReach } from './shared/reachable-food';

declare module '../core/state' {
  interface SpawnKinds {
    brick: true;
  }
}

const MS_PER_BRICK = 5000;

export const BRICK: Spawnable = {
  kind: 'brick',
  cell: occupantKind(8),
  stream: 3,
  blocks: true,
  isBrittle: true,
  isHarmful: true,
};

/** How many bricks land in this tick. */
type Schedule = (state: SnakeState, rules: Rules, earlier: readonly SnakeEvent[]) => number;

const byTheClock: Schedule = (state, { tickMs }) =>
  Math.floor(((state.elapsedMs % MS_PER_BRICK) + tickMs(state)) / MS_PER_BRICK);

const onePerFood: Schedule = (_state, _rules, earlier) => foodsEatenIn(earlier);

const dropBrick: Action = (state, rules) => spawn(state, rules, BRICK);

/** Takes away the food that new bricks have sealed off. Restocking then puts it elsewhere. */
const clearSealedFood: Action = (state, rules, landings) => {
  if (landings.length === 0) return quietly(state);
  const isReachable = reachableFrom(state.board, rules, livingHeads(state));
  const sealed = foodsOf(state, 'food').filter(({ at, isPlaced }) => !isPlaced && !isReachable(at));
  return quietly(removeFoods(state, rules, sealed));
};

function dropBricks(schedule: Schedule): Action {
  return (state, rules, earlier) => {
    const drops = range(schedule(state, rules, earlier)).map(() => dropBrick);
    return perform([...drops, clearSealedFood], state, rules);
  };
}

export const bricks = defineMechanic({
  setting: choice('bricks', ['off', 'timed', 'food']),
  usual: 'food',
  things: [BRICK],
  actions: (when) => ({
    before: { restock: dropBricks(when === 'timed' ? byTheClock : onePerFood) },
  }),
  // Bricks can seal off a part of the board, and nothing worth having may appear in there.
  amend: placingInReach,
});
