/** Finds cells by what they hold or where they lie. It is quick enough to run on every tick. */
import { isInside, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { kindOf } from '../../core/cell';
import { cellTable, numberOf, read } from '../../core/cell-table';
import { floorKindOf } from '../../core/floor';
import type { CellTest } from '../../core/rules';
import { cellsApart, type Terrain } from '../../core/terrain';
import type { Thing } from '../../core/things';

type ValueTest = (value: number) => boolean;

/** Few rows change in a tick, so each test's last matches are kept, row by row. */
const lastSearches = new WeakMap<
  ValueTest,
  { board: Grid; matches: readonly (readonly Point[])[] }
>();

const NO_CELLS: readonly Point[] = [];

function matchesIn(row: readonly number[], y: number, test: ValueTest): Point[] {
  const cells: Point[] = [];
  for (let x = 0; x < row.length; x++) {
    const value = row[x];
    if (value && test(value)) cells.push({ x, y });
  }
  return cells;
}

/**
 * The cells whose values pass a test, in reading order. Bare cells are not tested. The test must
 * depend on the value alone, and the search is quickest if it is the same function each time.
 */
export function cellsHolding(board: Grid, test: ValueTest): Point[] {
  const last = lastSearches.get(test);
  const matches = board.map(
    (row, y) => (row === last?.board[y] ? last.matches[y] : undefined) ?? matchesIn(row, y, test),
  );
  lastSearches.set(test, { board, matches });
  // `flat` takes several times as long.
  return NO_CELLS.concat(...matches);
}

/** Tests whether a cell's occupant or floor is one of the things that have a trait. */
export function hasTrait(
  things: readonly Thing[],
  trait: keyof Thing,
): (value?: number) => boolean {
  const kinds = new Set(things.filter((thing) => thing[trait]).map(({ cell }) => cell));
  return (value = 0) => kinds.has(kindOf(value)) || kinds.has(floorKindOf(value));
}

/** A cell and the eight round it, as far as they are on the board. */
export function blockAround(terrain: Terrain, centre: Point): Point[] {
  const { neighbour } = terrain;
  return [neighbour(centre, 'up'), centre, neighbour(centre, 'down')]
    .flatMap((cell) => [neighbour(cell, 'left'), cell, neighbour(cell, 'right')])
    .filter((cell) => isInside(terrain, cell));
}

/** Tests whether a cell is at most `distance` from one of `centres`. It suits a search of the whole board. */
export function nearAny(terrain: Terrain, centres: readonly Point[], distance: number): CellTest {
  const marks = cellTable(terrain, 0);
  for (const centre of centres) {
    for (let y = 0; y < terrain.height; y++) {
      for (let x = 0; x < terrain.width;) {
        const excess = cellsApart(terrain, centre, { x, y }) - distance;
        if (excess <= 0) marks[numberOf(terrain, { x, y })] = 1;
        // A step changes the distance by one at most, so the cells skipped are all too far.
        x += Math.max(1, excess);
      }
    }
  }
  return (cell) => read(marks, numberOf(terrain, cell)) === 1;
}
