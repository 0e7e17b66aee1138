/** Checks that a game which goes on has food to go for, and that it can be reached. */
import { cellsWhere } from '@engine/grid';
import { foodsOf } from '../core/foods';
import { reachableFrom } from '../core/regions';
import type { Rules } from '../core/rules';
import { livingHeads } from '../core/snake';
import type { SnakeState } from '../core/state';
import { check } from './check';

/** With fewer free cells than this in reach, a mechanic may find no room for its things. */
const ROOMY = 60;

export function foodIsInReach(state: SnakeState, rules: Rules): void {
  if (state.outcome) return;
  const isReachable = reachableFrom(state.board, rules, livingHeads(state));
  const foods = foodsOf(state, 'food');
  check(
    foods.every(({ at }) => isReachable(at)),
    'every food can be reached',
  );
  if (foods.length > 0) return;
  const room = cellsWhere(state.board, (value, cell) => value === 0 && isReachable(cell));
  check(room.length < ROOMY, 'there is food while there is room for it');
}
