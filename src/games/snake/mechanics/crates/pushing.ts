/** What a head does to a crate, and the food that comes out of one. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { isSolid, withFloor, withOccupant } from '../../core/board';
import { kindOf } from '../../core/cell';
import { foodAt, foodsOf, removeFoods } from '../../core/foods';
import type { Action, Move, Rules, Rulings } from '../../core/rules';
import type { SnakeState } from '../../core/state';
import { isVacant } from '../shared/moving-food';
import { CRATE, withYard, yardOf } from './things';

/** The ordinary foods on the board. A pair counts as one. */
export function mealsOn(state: SnakeState): number {
  return Math.ceil(foodsOf(state, 'food').reduce((sum, { pair }) => sum + (pair ? 0.5 : 1), 0));
}

/** Adds one meal as restocking would: in the cell `at` where the rules allow that, or else anywhere. */
export function releaseFood(at?: Point): Action {
  return (state, rules) => {
    const placesFor: Rulings['placesFor'] = (now, _, thing) => {
      const isAllowed = rules.placesFor(now, rules, thing);
      const fits = at && isVacant(now.board, at) && isAllowed(at);
      return fits ? (cell) => samePoint(cell, at) : isAllowed;
    };
    return rules.stages.restock(state, { ...rules, foodCount: mealsOn(state) + 1, placesFor }, []);
  };
}

/** Food does not stop a crate. It is squashed, and its mechanic puts out another. */
function hasRoom(board: Grid, rules: Rules, cell: Point): boolean {
  const value = cellAt(board, cell);
  return value !== undefined && !isSolid(rules, value);
}

function push({ snake, ahead }: Move, at: Point): Action {
  return (before, rules) => {
    const { crates, targets } = yardOf(before);
    const others = crates.filter((crate) => !samePoint(crate, ahead));
    // A head or another crate has come into the cell in this very tick.
    if (!hasRoom(before.board, rules, at)) {
      return { state: withYard(before, { crates: others }), events: [{ name: 'crateBroken', at }] };
    }
    const state = removeFoods(before, rules, [foodAt(before, at) ?? []].flat());
    const left = targets.filter((target) => !samePoint(target, at));
    const isDelivered = left.length < targets.length;
    const board = isDelivered
      ? withFloor(state.board, at, 0)
      : withOccupant(state.board, at, CRATE.cell);
    return {
      state: withYard(
        { ...state, board },
        { crates: isDelivered ? others : [...others, at], targets: left },
      ),
      events: [{ name: isDelivered ? 'crateDelivered' : 'cratePushed', player: snake.owner, at }],
    };
  };
}

/** A crate with no room beyond it is a wall like any other. */
export function meetCrate(board: Grid, rules: Rules, move: Move): Move {
  if (kindOf(cellAt(board, move.ahead) ?? 0) !== CRATE.cell) return move;
  const beyond = rules.terrain.neighbour(move.ahead, move.direction);
  if (!hasRoom(board, rules, beyond)) return { ...move, isBlocked: true };
  return { ...move, getsThrough: true, effects: [...move.effects, push(move, beyond)] };
}
