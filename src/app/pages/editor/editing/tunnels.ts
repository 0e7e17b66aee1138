/** Places the mouths of tunnels, and gives them their letters. */
import type { Point } from '@engine/geometry';
import { cellsOf, TUNNELS, type Rows } from '@games/snake/level/model/symbols';
import { painted } from './painted';

function letterWith(rows: Rows, mouths: number): string | undefined {
  return TUNNELS.split('').find((letter) => cellsOf(rows, letter).length === mouths);
}

/** The letter of the next mouth: that of one which waits for its partner, or else an unused one. */
export function nextTunnel(rows: Rows): string | undefined {
  return letterWith(rows, 1) ?? letterWith(rows, 0);
}

/** Cells pair up two by two, and one that is left over is the next mouth. */
export function withMouths(rows: Rows, cells: readonly Point[]): Rows {
  const pair = cells.slice(0, 2);
  const symbol = pair.length === 2 ? letterWith(rows, 0) : nextTunnel(rows);
  if (!symbol || pair.length === 0) return rows;
  const dabs = pair.map((cell) => ({ cell, symbol }));
  return withMouths(painted(rows, dabs), cells.slice(2));
}
