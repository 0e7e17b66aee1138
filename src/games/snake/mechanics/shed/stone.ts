/** What shedding puts on the board, and where a stone may lie. */
import { DIRECTIONS, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { occupantKind } from '../../core/cell';
import { floorKind } from '../../core/floor';
import { wouldSeal } from '../../core/regions';
import type { Rules } from '../../core/rules';
import type { Thing } from '../../core/things';

/** The floor under a segment whose cell will turn to stone. */
export const SKIN: Thing = { cell: floorKind(16), isOnlyAMark: true };
export const STONE: Thing = { cell: occupantKind(32), blocks: true, isBrittle: true };
export const CRACKED_STONE: Thing = { cell: occupantKind(33), blocks: true, isBrittle: true };

function openNeighbours(board: Grid, { terrain, isBarrier }: Rules, cell: Point): Point[] {
  return DIRECTIONS.map((way) => terrain.neighbour(cell, way)).filter((beside) => {
    const value = cellAt(board, beside);
    return value !== undefined && !isBarrier(value);
  });
}

/** Whether a head that enters a cell has no way on. */
export function isDeadEnd(board: Grid, rules: Rules, cell: Point): boolean {
  return openNeighbours(board, rules, cell).length < 2;
}

/** A stone seals nothing off and makes no dead end, so a wall of them always has its doors. */
export function suitsStone(board: Grid, rules: Rules, cell: Point): boolean {
  const keepsTwoWays = (beside: Point): boolean => openNeighbours(board, rules, beside).length > 2;
  return openNeighbours(board, rules, cell).every(keepsTwoWays) && !wouldSeal(board, rules, [cell]);
}
