/** Trail: the tail never moves, so a snake is a wall that grows. With rivals this is light cycles. */
import { quietly } from '@engine/pipeline';
import { Cell, isGap, isSegment, kindOf } from '../core/cell';
import { NEVER } from '../core/forecast';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { flag } from '../core/setting';
import { passing } from './passing';
import { withOpeningTime } from './shared/opening-times';
import { reachableFood } from './shared/reachable-food';
import { shed } from './shed/shed';

const isLaid = (value: number): boolean => isSegment(value) && !isGap(value);

/** Each move owes exactly one segment, whatever has been eaten. */
const holdTails: Action = (state) =>
  quietly({ ...state, snakes: state.snakes.map((snake) => ({ ...snake, toGrow: 1 })) });

export const trail = defineMechanic({
  setting: flag('trail'),
  uses: [reachableFood],
  cannotJoin: [shed, passing],
  actions: () => ({ before: { move: holdTails } }),
  amend: (base) => ({
    tailsAreSolid: true,
    isBarrier: (value) => base.isBarrier(value) || (isLaid(value) && kindOf(value) !== Cell.Head),
    advise: (forecast) => withOpeningTime(base.advise(forecast), isLaid, NEVER),
  }),
});
