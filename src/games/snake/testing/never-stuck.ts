/** Checks that a game which goes on has food to go for, and that it can be reached. */
import { cellsWhere } from '@engine/grid';
import { foodsOf } from '../core/foods';
import { reachableFrom } from '../core/regions';
import type { Rules } from '../core/rules';
import { livingHeads } from '../core/snake';
import type { SnakeState } from '../core/state';
import { usefulPushes } from '../mechanics/crates/routes';
import { yardOf } from '../mechanics/crates/things';
import { reachablePastHardFood } from '../mechanics/shared/hard-food';
import { doorsOf } from '../mechanics/shells';
import { check } from './check';

/** With fewer free cells than this in reach, a mechanic may find no room for its things. */
const ROOMY = 60;

function hardFoodOpens(state: SnakeState, rules: Rules): void {
  const hard = state.foods.filter(({ shell, lock }) => shell ?? lock);
  if (hard.length === 0) return;
  const isReachable = reachablePastHardFood(state, rules);
  for (const { at, shell, lock } of hard) {
    const keys = state.foods.filter(({ opens }) => opens === lock);
    if (lock) check(keys.length === 1 && isReachable(keys[0]!.at), 'a chest has one key, in reach');
    else check(doorsOf(rules, at, shell).some(isReachable), 'an open side of a shell is in reach');
  }
}

function cratesCanBeDelivered(state: SnakeState, rules: Rules): void {
  const yard = yardOf(state);
  if (yard.crates.length === 0) return;
  const pushesOf = usefulPushes(state.board, rules, yard, livingHeads(state));
  check(yard.crates.length === yard.targets.length, 'each crate has a target');
  check(
    yard.crates.every((crate) => pushesOf(crate).length > 0),
    'each crate can reach a target',
  );
}

/** A snake is found to be trapped after the food is put down, so for that one tick it still counts. */
export function asRestocked(before: SnakeState, after: SnakeState): SnakeState {
  const snakes = after.snakes.map((snake, index) =>
    snake.crash === 'trapped' && !before.snakes[index]!.crash ? { ...snake, crash: null } : snake,
  );
  return { ...after, snakes };
}

export function foodIsInReach(state: SnakeState, rules: Rules): void {
  if (state.outcome) return;
  const isReachable = reachableFrom(state.board, rules, livingHeads(state));
  const foods = foodsOf(state, 'food');
  check(
    foods.every(({ at }) => isReachable(at)),
    'every food can be reached',
  );
  hardFoodOpens(state, rules);
  cratesCanBeDelivered(state, rules);
  if (foods.length + yardOf(state).crates.length > 0) return;
  const room = cellsWhere(state.board, (value, cell) => value === 0 && isReachable(cell));
  check(room.length < ROOMY, 'there is food while there is room for it');
}
