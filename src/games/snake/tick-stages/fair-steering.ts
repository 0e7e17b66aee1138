/** The rulings on keys from version 2 on. */
import { isPassable } from '../core/reach';
import type { Rulings } from '../core/rules';
import { headOf } from '../core/snake';

/** Whether a key would make the very first move of a game a crash. */
const startsIntoWall: Rulings['refuses'] = ({ board, elapsedMs }, rules, snake, way) =>
  elapsedMs === 0 &&
  snake.turns.length === 0 &&
  !isPassable(board, rules, rules.terrain.neighbour(headOf(snake), way));

export function fairSteering(base: Rulings): Partial<Rulings> {
  return {
    // A single segment has no neck to run into.
    wayBack: (board, head, length) => (length > 1 ? base.wayBack(board, head, length) : null),
    refuses: (...key) => base.refuses(...key) || startsIntoWall(...key),
  };
}
