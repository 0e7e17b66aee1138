/** Changes the size of a map. */
import { isInside, type Point, type Size } from '@engine/geometry';
import { range } from '@engine/lists';
import type { Level } from '@games/snake/level/model/level';
import { cellsOf, STARTS, SYMBOLS, type Rows } from '@games/snake/level/model/symbols';
import { painted } from './painted';

function withStartNear(rows: Rows, symbol: string, { x, y }: Point): Rows {
  const distance = (cell: Point): number => Math.abs(cell.x - x) + Math.abs(cell.y - y);
  const [cell] = cellsOf(rows, SYMBOLS.empty).sort((a, b) => distance(a) - distance(b));
  return cell ? painted(rows, [{ cell, symbol }]) : rows;
}

/** It grows and shrinks at the right and the bottom. A start that is cut off moves to the nearest free cell. */
export function resized(level: Level, size: Size): Level {
  const { width, height } = size;
  let rows: Rows = range(height).map((y) =>
    (level.rows[y] ?? '').slice(0, width).padEnd(width, SYMBOLS.empty),
  );
  for (const start of STARTS) {
    const [cell] = cellsOf(level.rows, start);
    if (cell && !isInside(size, cell)) rows = withStartNear(rows, start, cell);
  }
  return { ...level, rows };
}
