/** What the readers of every map format share: numbered lines, and the limits of a map. */
import { LEVEL_HEIGHT, LEVEL_WIDTH } from '../model/level';
import { SYMBOLS, type Rows } from '../model/symbols';
import { LevelError } from './level-problem';

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Without white space at its end. */
  readonly text: string;
}

/** The lines that are not blank, whichever system wrote the breaks. */
export function linesOf(text: string): Line[] {
  return text
    .replace(/^\uFEFF+/, '')
    .split(/\r\r?\n|[\r\n]/)
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }))
    .filter((line) => line.text !== '');
}

/** Fills short rows with empty cells. Throws a `LevelError` for a map beyond the limits. */
export function asRectangle(rows: Rows): Rows {
  const [width, height] = [
    rows.reduce((most, { length }) => Math.max(most, length), 0),
    rows.length,
  ];
  const fits = (size: number, [min, max]: readonly [number, number]): boolean =>
    size >= min && size <= max;
  if (height === 0) throw new LevelError({ code: 'noMap' });
  if (!fits(width, LEVEL_WIDTH.limits) || !fits(height, LEVEL_HEIGHT.limits))
    throw new LevelError({ code: 'mapSize', width, height });
  return rows.map((row) => row.padEnd(width, SYMBOLS.empty));
}
