/** Reads the maps of GNOME Nibbles: 66 rows of 92 characters, in which line breaks mean nothing. */
import type { Direction } from '@engine/geometry';
import { range } from '@engine/lists';
import { STARTS, SYMBOLS, TUNNELS } from '../model/symbols';
import { FOREIGN_LEVEL } from './foreign-level';
import { LevelError } from './level-problem';
import type { Line } from './lines';
import type { Omission, ReadLevel } from './reading';

const WIDTH = 92;
const HEIGHT = 66;
const FREE = '.+a';
const WALLS = '┃━┗┛┏┓┻┣┫┳╋bcdefghijkl';
const HEADINGS: Readonly<Partial<Record<string, Direction>>> = {
  '▲': 'up',
  '◀': 'left',
  '▼': 'down',
  '▶': 'right',
  m: 'up',
  n: 'left',
  o: 'down',
  p: 'right',
};
const WARPS = 'RSTUVWXYZ';
const RANDOM_WARP = 'Q';
const KNOWN =
  FREE + WALLS + Object.keys(HEADINGS).join('') + WARPS + WARPS.toLowerCase() + RANDOM_WARP;

/** It has no header, so it is known by its characters: nearly all are the format's own. */
export function isNibblesMap(lines: readonly Line[]): boolean {
  const cells = Array.from(lines.map(({ text }) => text).join(''));
  const isCommon = (cell: string): boolean => FREE.includes(cell) || WALLS.includes(cell);
  return cells.length >= 2 * WIDTH && cells.filter(isCommon).length >= 0.9 * cells.length;
}

function cellsIn({ number: line, text }: Line): string[] {
  const cells = Array.from(text);
  const column = cells.findIndex((cell) => !KNOWN.includes(cell));
  const wrong = cells[column];
  if (wrong) throw new LevelError({ code: 'unknownSymbol', line, column: column + 1, text: wrong });
  return cells;
}

function indexesOf(cells: readonly string[], test: (cell: string) => boolean): number[] {
  return cells.flatMap((cell, index) => (test(cell) ? index : []));
}

/** For each letter: its capitals, and then the cells where it comes out. The first two are a pair. */
function warpsIn(cells: readonly string[]): { pair: number[]; unpaired: number }[] {
  return WARPS.split('').map((letter) => {
    const entries = indexesOf(cells, (cell) => cell === letter);
    const all = [...entries, ...indexesOf(cells, (cell) => cell === letter.toLowerCase())];
    const pair = entries.length > 0 && all.length >= 2 ? all.slice(0, 2) : [];
    return { pair, unpaired: all.length - pair.length };
  });
}

/** Throws a `LevelError`. */
export function readNibblesMap(lines: readonly Line[]): ReadLevel {
  const cells = lines.flatMap(cellsIn);
  if (cells.length !== WIDTH * HEIGHT)
    throw new LevelError({ code: 'cellCount', found: cells.length, expected: WIDTH * HEIGHT });

  const symbols: string[] = cells.map((cell) =>
    WALLS.includes(cell) ? SYMBOLS.wall : SYMBOLS.empty,
  );
  const starts = indexesOf(cells, (cell) => !!HEADINGS[cell]);
  starts.slice(0, STARTS.length).forEach((cell, player) => (symbols[cell] = STARTS.charAt(player)));
  const warps = warpsIn(cells);
  warps
    .filter(({ pair }) => pair.length > 0)
    .forEach(({ pair }, tunnel) =>
      pair.forEach((cell) => (symbols[cell] = TUNNELS.charAt(tunnel))),
    );

  const omissions: Omission[] = [
    { code: 'randomWarp', count: indexesOf(cells, (cell) => cell === RANDOM_WARP).length },
    { code: 'loneWarp', count: warps.reduce((sum, { unpaired }) => sum + unpaired, 0) },
    { code: 'extraStart', count: starts.length - STARTS.length },
  ];
  const facings = FOREIGN_LEVEL.facings.map(
    (usual, player) => HEADINGS[cells[starts[player] ?? -1] ?? ''] ?? usual,
  );
  const rows = range(HEIGHT).map((y) => symbols.slice(y * WIDTH, (y + 1) * WIDTH).join(''));
  return {
    // On a board this large, a single food would be a long way off.
    level: { ...FOREIGN_LEVEL, randomFood: 10, facings, rows },
    omissions: omissions.filter(({ count }) => count > 0),
  };
}
