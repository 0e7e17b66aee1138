/** Where a head can go from a cell: in one step, and in any number of them. */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { isSolid, isWall } from './board';
import { isGap } from './cell';
import type { Rules } from './rules';

/** Whether a cell is on the board and holds no wall. Snakes do not count, since they move on. */
export function isPassable(board: Grid, rules: Rules, cell: Point): boolean {
  const value = cellAt(board, cell);
  return value !== undefined && !isWall(rules, value);
}

/** The directions in which the next cell is on the board, and holds no wall and no solid segment. */
export function openWays(board: Grid, rules: Rules, cell: Point): Direction[] {
  return DIRECTIONS.filter((direction) => {
    const value = cellAt(board, rules.terrain.neighbour(cell, direction));
    return value !== undefined && (isGap(value) || !isSolid(rules, value));
  });
}
