/** Reads the maps of nSnake: `key=value` lines, and then walls between `start` and `end`. */
import type { Point } from '@engine/geometry';
import { MAX_NAME_LENGTH } from '../model/level';
import { cellsOf, STARTS, SYMBOLS } from '../model/symbols';
import { FOREIGN_LEVEL } from './foreign-level';
import { asRectangle, type Line } from './lines';
import type { ReadLevel } from './reading';

const START_SYMBOL = '@';
const USUAL_START: Point = { x: 1, y: 1 };

const isWord =
  (word: string) =>
  (line: Line): boolean =>
    line.text.trim().toLowerCase() === word;

export function isNsnakeMap(lines: readonly Line[]): boolean {
  const start = lines.findIndex(isWord('start'));
  // A text that merely has the word on a line has no wall or start after it.
  return (
    start >= 0 && lines.slice(start).some((line) => /[#@]/.test(line.text) || isWord('end')(line))
  );
}

function nameIn(head: readonly Line[]): string {
  const names = head.map(({ text }) => /^\s*name\s*=(.*)$/is.exec(text)?.[1]);
  const name = names.find((one) => one !== undefined) ?? '';
  // Cutting may leave half of a surrogate pair.
  return name
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd();
}

/** Throws a `LevelError`. */
export function readNsnakeMap(lines: readonly Line[]): ReadLevel {
  const start = lines.findIndex(isWord('start'));
  const body = lines.slice(start + 1);
  const end = body.findIndex(isWord('end'));
  const drawn = (end < 0 ? body : body.slice(0, end)).map(({ text }) =>
    text.trim().replace(/[^#@]/gu, SYMBOLS.empty),
  );
  // The first row gives the width.
  const rows = asRectangle(drawn.map((row) => row.slice(0, drawn[0]?.length)));
  const [head = USUAL_START, ...extras] = cellsOf(rows, START_SYMBOL);
  const withStart = rows.map((row, y) =>
    row
      .replaceAll(START_SYMBOL, SYMBOLS.empty)
      .replace(/./g, (symbol, x: number) =>
        x === head.x && y === head.y ? STARTS.charAt(0) : symbol,
      ),
  );
  return {
    level: { ...FOREIGN_LEVEL, name: nameIn(lines.slice(0, start)), rows: withStart },
    omissions: extras.length > 0 ? [{ code: 'extraStart', count: extras.length }] : [],
  };
}
