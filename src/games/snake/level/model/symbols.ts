/** The characters of a level's map: one for each cell. Files depend on them, so none may change. */
import type { Direction, Point } from '@engine/geometry';

export const SYMBOLS = {
  empty: '.',
  wall: '#',
  brick: '%',
  food: '*',
  coin: '$',
  poison: '!',
  exit: '@',
  ice: '~',
  /** A gate that is open at the start. */
  openGate: '=',
  shutGate: '+',
  crate: 'O',
  target: 'x',
  mine: 'm',
} as const;

/** By player. */
export const STARTS = '1234';
/** Two cells with the same letter are the mouths of one tunnel. */
export const TUNNELS = 'ABCDEFGHI';
/** A key opens every chest that has its letter as a capital. */
export const KEYS = 'jkl';
export const CHESTS = 'JKL';
/** In the order of `DIRECTIONS`. */
export const ARROWS = '^>v<';
export const PATROLS = 'nesw';

export const ALL_SYMBOLS = [
  ...Object.values(SYMBOLS),
  STARTS,
  TUNNELS,
  KEYS,
  CHESTS,
  ARROWS,
  PATROLS,
].join('');

/** A map from top to bottom. All rows have the same length. */
export type Rows = readonly string[];

/** The way that each start faces, by its number. */
export type Facings = readonly Direction[];

/** Undefined off the map. */
export function symbolAt(rows: Rows, { x, y }: Point): string | undefined {
  return rows[y]?.[x];
}

/** The cells that hold any of some symbols, in reading order. */
export function cellsOf(rows: Rows, symbols: string): Point[] {
  const cells: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (symbols.includes(row.charAt(x))) cells.push({ x, y });
  });
  return cells;
}

export function holdsAny(rows: Rows, symbols: string): boolean {
  return symbols.split('').some((symbol) => rows.some((row) => row.includes(symbol)));
}
