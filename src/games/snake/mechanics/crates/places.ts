/** Where a new crate and a new target may go. */
import { DIRECTIONS, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import { Cell } from '../../core/cell';
import { isPassable } from '../../core/reach';
import { reachableFrom } from '../../core/regions';
import type { CellTest, Rules } from '../../core/rules';
import { livingHeads } from '../../core/snake';
import { fairPlaces } from '../../core/spawning';
import type { SnakeState } from '../../core/state';
import { movesApart } from '../../core/terrain';
import { deliverable } from './routes';
import { CRATE, yardOf } from './things';

/** A new crate is this many pushes from a target, so that a meal is a small puzzle and no chore. */
const FEWEST_PUSHES = 2;
const MOST_PUSHES = 7;

/** A plain cell that is open on every side, so that a snake can go round it. */
function isInTheOpen({ board }: SnakeState, rules: Rules, cell: Point): boolean {
  const isClear = DIRECTIONS.every((way) =>
    isPassable(board, rules, rules.terrain.neighbour(cell, way)),
  );
  return isClear && cellAt(board, cell) === Cell.Empty;
}

export function placesForTarget(state: SnakeState, rules: Rules): CellTest {
  const isReachable = reachableFrom(state.board, rules, livingHeads(state));
  return (cell) => isInTheOpen(state, rules, cell) && isReachable(cell);
}

/** The square round the newest target in which its crate must lie, in reading order. */
export function cellsInRange(state: SnakeState, { terrain }: Rules): Point[] {
  const target = itemAt(yardOf(state).targets, -1);
  const isNear: CellTest = (cell) => movesApart(terrain, target, cell) <= MOST_PUSHES;
  const columns = range(terrain.width).filter((x) => isNear({ x, y: target.y }));
  const rows = range(terrain.height).filter((y) => isNear({ x: target.x, y }));
  return rows.flatMap((y) => columns.map((x) => ({ x, y })));
}

export function placesForCrate(state: SnakeState, rules: Rules): CellTest {
  const { targets, crates } = yardOf(state);
  const newest = { crates, targets: targets.slice(-1) };
  const isDeliverable = deliverable(state, rules, newest, MOST_PUSHES);
  // Even where a crash only stops a snake, no crate lands under its nose.
  const isFar = fairPlaces(state, rules, CRATE);
  return (cell) =>
    newest.targets.every((target) => movesApart(rules.terrain, target, cell) <= MOST_PUSHES) &&
    isFar(cell) &&
    isInTheOpen(state, rules, cell) &&
    targets.every((target) => movesApart(rules.terrain, target, cell) >= FEWEST_PUSHES) &&
    isDeliverable(cell);
}
