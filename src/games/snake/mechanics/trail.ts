/** Trail: the tail never moves, so a snake is a wall that grows. With rivals this is light cycles. */
import { cellsWhere } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { isSolid } from '../core/board';
import { Cell, isGap, isSegment, kindOf } from '../core/cell';
import { NEVER, type Forecast } from '../core/forecast';
import { defineMechanic } from '../core/mechanic';
import { reachableFrom } from '../core/regions';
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

/** The share of the room in its reach that a computer player will not give up for a meal. */
const ROOM_TO_KEEP = 0.7;

/** Room that is cut off never comes back, so a snake acts as if it needed most of what it has. */
function keepingRoom(forecast: Forecast): Forecast {
  const { view, rules, snake } = forecast;
  const isReachable = reachableFrom(view.board, rules, [snake.head]);
  const room = cellsWhere(view.board, (value, cell) => !isSolid(rules, value) && isReachable(cell));
  const length = Math.ceil(ROOM_TO_KEEP * room.length);
  return { ...withOpeningTime(forecast, isLaid, NEVER), snake: { ...snake, length, toGrow: 0 } };
}

export const trail = defineMechanic({
  setting: flag('trail'),
  uses: [reachableFood],
  cannotJoin: [shed, passing],
  actions: () => ({ before: { move: holdTails } }),
  amend: (base) => ({
    tailsAreSolid: true,
    isBarrier: (value) => base.isBarrier(value) || (isLaid(value) && kindOf(value) !== Cell.Head),
    advise: (forecast) => keepingRoom(base.advise(forecast)),
  }),
});
