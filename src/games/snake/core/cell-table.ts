/** Numbers the cells in reading order, so that searches can keep what they know in typed arrays. */
import type { Point, Size } from '@engine/geometry';

/** One integer for each cell. */
export type CellTable = Int32Array;

/** In place of a cell or a value, where there is none. */
export const NONE = -1;

export function cellTable({ width, height }: Size, value: number = NONE): CellTable {
  return new Int32Array(width * height).fill(value);
}

/** An entry of a table. It takes only `Int32Array`, so it stays monomorphic and fast in hot loops. */
export function read(table: Int32Array, index: number): number {
  return table[index] ?? NONE;
}

export function numberOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}
