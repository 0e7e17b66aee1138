/** The floor of a cell: the bit fields under its occupant. `cell.ts` has the table of all fields. */
import type { Direction } from '@engine/geometry';
import { packDirection, unpackDirection } from './cell';

const FLOOR_KIND_MASK = 0xfc0_0000;
export const FLOOR_MASK = 0xff0_0000;
const FLOOR_DIRECTION_SHIFT = 20;
const FLOOR_KIND_SHIFT = 22;

/** The cell value of the nth kind of floor, from 1 to 63. A plain floor is 0. */
export function floorKind(n: number): number {
  return n << FLOOR_KIND_SHIFT;
}

export function floorKindOf(value: number): number {
  return value & FLOOR_KIND_MASK;
}

/** A floor of some kind that points one way. */
export function pointing(kind: number, direction: Direction): number {
  return kind | packDirection(direction, FLOOR_DIRECTION_SHIFT);
}

export function floorDirectionOf(value: number): Direction {
  return unpackDirection(value, FLOOR_DIRECTION_SHIFT);
}
