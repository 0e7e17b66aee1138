/** A board as a readonly two-dimensional array of integers, `grid[y][x]`. */
import type { Point, Size } from './geometry';

export type Grid = readonly (readonly number[])[];

export function filledGrid({ width, height }: Size, value: number): Grid {
  return Array.from({ length: height }, () => new Array<number>(width).fill(value));
}

export function sizeOf(grid: Grid): Size {
  return { width: grid[0]?.length ?? 0, height: grid.length };
}

/** The value of a cell, or undefined off the board. */
export function cellAt(grid: Grid, { x, y }: Point): number | undefined {
  return grid[y]?.[x];
}

/** A grid with one cell changed. It shares every other row with the original. */
export function withCell(grid: Grid, { x, y }: Point, value: number): Grid {
  const row = grid[y];
  return row ? grid.with(y, row.with(x, value)) : grid;
}

export function withCells(grid: Grid, cells: readonly Point[], value: number): Grid {
  return cells.reduce((changed, cell) => withCell(changed, cell, value), grid);
}

/** The cells that pass a test, in reading order. */
export function cellsWhere(grid: Grid, test: (value: number, cell: Point) => boolean): Point[] {
  const cells: Point[] = [];
  grid.forEach((row, y) => {
    row.forEach((value, x) => {
      if (test(value, { x, y })) cells.push({ x, y });
    });
  });
  return cells;
}
