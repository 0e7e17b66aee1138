/** Works out how a crate can get to a target: a breadth-first search that pulls crates back from the targets. */
import { DIRECTIONS, OPPOSITE, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { cellTable, NONE, numberOf, read } from '../../core/cell-table';
import { reachableFrom, stepsOver } from '../../core/regions';
import type { CellTest, Rules } from '../../core/rules';
import { livingHeads } from '../../core/snake';
import type { SnakeState } from '../../core/state';
import type { Yard } from './things';

/** A push that leaves a crate on a target, or where it can still get to one. */
export interface Push {
  readonly direction: Direction;
  /** The cell that the head pushes from. */
  readonly from: Point;
  readonly pushesLeft: number;
}

/**
 * Gives the fewest pushes that take a crate from a cell to a target, or `NONE` if that takes more than
 * `most`. It searches only as far as it is asked, since it runs on every tick and crates are near
 * their targets.
 */
function pushesToTargets(
  board: Grid,
  rules: Rules,
  targets: readonly Point[],
  most: number,
): (cell: Point) => number {
  const { terrain } = rules;
  const steps = stepsOver(terrain);
  const isOpen = (cell: number): boolean => {
    const value = itemAt(board, Math.floor(cell / terrain.width))[cell % terrain.width] ?? 0;
    return value === 0 || !rules.isBarrier(value);
  };
  const pushes = cellTable(terrain);
  const queue = targets.map((target) => numberOf(terrain, target));
  for (const cell of queue) pushes[cell] = 0;
  const pullFrom = (cell: number): void => {
    if (read(pushes, cell) === most) return;
    for (const step of steps) {
      const crate = read(step, cell);
      const pusher = read(step, crate);
      // A step off the board leads to the same cell.
      if (read(pushes, crate) !== NONE || pusher === crate) continue;
      if (!isOpen(crate) || !isOpen(pusher)) continue;
      pushes[crate] = read(pushes, cell) + 1;
      queue.push(crate);
    }
  };
  let done = 0;
  return (point) => {
    const cell = numberOf(terrain, point);
    if (!isOpen(cell)) return NONE;
    while (read(pushes, cell) === NONE && done < queue.length) pullFrom(itemAt(queue, done++));
    return read(pushes, cell);
  };
}

/** Gives a function that finds a crate's push one way, if that is useful and a head can get behind it. */
function pushFinder(
  board: Grid,
  rules: Rules,
  { crates, targets }: Yard,
  heads: readonly Point[],
  mostPushes: number,
): (crate: Point, direction: Direction) => Push | null {
  const { terrain } = rules;
  const pushesFrom = pushesToTargets(board, rules, targets, mostPushes - 1);
  const isReachable = reachableFrom(board, rules, heads, crates);
  return (crate, direction) => {
    const from = terrain.neighbour(crate, OPPOSITE[direction]);
    const to = terrain.neighbour(crate, direction);
    if (cellAt(board, to) === undefined || crates.some((one) => samePoint(one, to))) return null;
    const pushesLeft = isReachable(from) ? pushesFrom(to) : NONE;
    return pushesLeft === NONE ? null : { direction, from, pushesLeft };
  };
}

/** Gives a function that lists the useful pushes of a crate, from cells that one of the heads can get to. */
export function usefulPushes(
  board: Grid,
  rules: Rules,
  yard: Yard,
  heads: readonly Point[],
): (crate: Point) => Push[] {
  const pushOf = pushFinder(board, rules, yard, heads, Infinity);
  return (crate) => DIRECTIONS.flatMap((direction) => pushOf(crate, direction) ?? []);
}

/** Tests whether a living snake could take a crate from a cell to a target, in so many pushes. */
export function deliverable(
  state: SnakeState,
  rules: Rules,
  yard: Yard,
  mostPushes = Infinity,
): CellTest {
  const pushOf = pushFinder(state.board, rules, yard, livingHeads(state), mostPushes);
  return (crate) => DIRECTIONS.some((direction) => pushOf(crate, direction));
}
