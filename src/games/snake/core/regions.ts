/**
 * The regions that barriers divide a board into: its connected components. Several mechanics ask on
 * every tick and barriers seldom change, so the last answer is kept.
 */
import { DIRECTIONS, isInside, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { cellTable, NONE, numberOf, pointOf, read, type CellTable } from './cell-table';
import type { CellTest, Rules } from './rules';
import type { Terrain } from './terrain';

/** In a table of regions, where every other cell has its region's number, from 1. */
const BARRIER = 0;

const lastRegions = new WeakMap<Rules['isBarrier'], { board: Grid; regions: CellTable }>();
const knownSteps = new WeakMap<Terrain, readonly CellTable[]>();

/** For each direction, the cell that a step from each cell leads to. Off the board, it is the cell itself. */
export function stepsOver(terrain: Terrain): readonly CellTable[] {
  const steps =
    knownSteps.get(terrain) ??
    DIRECTIONS.map((direction) =>
      cellTable(terrain).map((_, cell) => {
        const beside = terrain.neighbour(pointOf(terrain, cell), direction);
        return isInside(terrain, beside) ? numberOf(terrain, beside) : cell;
      }),
    );
  knownSteps.set(terrain, steps);
  return steps;
}

/** Numbers the regions afresh by flood fill. Only the barriers of `marks` count. */
function numbered(marks: CellTable, terrain: Terrain): CellTable {
  const steps = stepsOver(terrain);
  const regions = cellTable(terrain);
  for (let cell = 0; cell < marks.length; cell++)
    if (marks[cell] === BARRIER) regions[cell] = BARRIER;
  const stack = cellTable(terrain);
  for (let first = regions.indexOf(NONE); first >= 0; first = regions.indexOf(NONE, first)) {
    regions[first] = first + 1;
    stack[0] = first;
    for (let size = 1; size > 0;) {
      const cell = read(stack, --size);
      for (const step of steps) {
        const next = read(step, cell);
        if (regions[next] !== NONE) continue;
        regions[next] = first + 1;
        stack[size++] = next;
      }
    }
  }
  return regions;
}

/** A cell's entry once its barrier has come or gone, or null if that may part or join regions. */
function markAfterChange(regions: CellTable, terrain: Terrain, cell: number): number | null {
  if (regions[cell] !== BARRIER) {
    return canBeWalkedRound(regions, stepsOver(terrain), cell) ? BARRIER : null;
  }
  const [region = null, ...others] = regionsBeside(regions, terrain, [cell]);
  return others.length === 0 ? region : null;
}

function regionsOn(board: Grid, { terrain, isBarrier }: Rules): CellTable {
  const last = lastRegions.get(isBarrier);
  const known = last?.regions ?? cellTable(terrain, BARRIER);
  let marks = known;
  let isNumbered = true;
  // Plain loops, since this runs several times a tick and its garbage would show as pauses.
  for (let y = 0; y < board.length; y++) {
    const row = board[y] ?? [];
    if (row === last?.board[y]) continue;
    for (let x = 0; x < row.length; x++) {
      const value = row[x] ?? 0;
      const cell = y * terrain.width + x;
      const isBarred = value !== 0 && isBarrier(value);
      if (isBarred === (known[cell] === BARRIER)) continue;
      if (marks === known) marks = known.slice();
      const mark: number | null = isNumbered ? markAfterChange(marks, terrain, cell) : null;
      isNumbered = mark !== null;
      marks[cell] = mark ?? (isBarred ? BARRIER : NONE);
    }
  }
  const regions = isNumbered ? marks : numbered(marks, terrain);
  lastRegions.set(isBarrier, { board, regions });
  return regions;
}

/** Whether a cell's open neighbours are joined round its corners, so that it is no bottleneck. */
function canBeWalkedRound(regions: CellTable, steps: readonly CellTable[], cell: number): boolean {
  const isOpen = (other: number): boolean => other !== cell && regions[other] !== BARRIER;
  let runs = 0;
  steps.forEach((step, way) => {
    const turn = itemAt(steps, (way + 1) % steps.length);
    const [side, nextSide] = [read(step, cell), read(turn, cell)];
    const corner = read(turn, side);
    const isJoined = isOpen(nextSide) && isOpen(corner) && corner === read(step, nextSide);
    if (isOpen(side) && !isJoined) runs++;
  });
  return runs <= 1;
}

/** The regions if these cells were barriers too. */
function regionsWith(board: Grid, rules: Rules, walled: readonly Point[]): CellTable {
  const { terrain } = rules;
  if (walled.length === 0) return regionsOn(board, rules);
  const regions = regionsOn(board, rules).slice();
  let maySplit = false;
  for (const point of walled) {
    const cell = numberOf(terrain, point);
    maySplit ||= !canBeWalkedRound(regions, stepsOver(terrain), cell);
    regions[cell] = BARRIER;
  }
  return maySplit ? numbered(regions, terrain) : regions;
}

/** The regions that lie beside some cells. */
function regionsBeside(
  regions: CellTable,
  terrain: Terrain,
  cells: readonly number[],
): Set<number> {
  const beside = new Set<number>();
  for (const step of stepsOver(terrain)) {
    for (const cell of cells) beside.add(read(regions, read(step, cell)));
  }
  beside.delete(BARRIER);
  return beside;
}

/** Tests whether a way leads to a cell from any of `starts`, if `walled` were barriers too. */
export function reachableFrom(
  board: Grid,
  rules: Rules,
  starts: readonly Point[],
  walled: readonly Point[] = [],
): CellTest {
  const { terrain } = rules;
  const regions = regionsWith(board, rules, walled);
  const cells = starts.map((start) => numberOf(terrain, start));
  const reached = regionsBeside(regions, terrain, cells);
  return (point) => {
    const cell = numberOf(terrain, point);
    return isInside(terrain, point) && (reached.has(read(regions, cell)) || cells.includes(cell));
  };
}

/** Whether barriers in these cells would part some of the open cells round them from the others. */
export function wouldSeal(board: Grid, rules: Rules, cells: readonly Point[]): boolean {
  const numbers = cells.map((cell) => numberOf(rules.terrain, cell));
  return regionsBeside(regionsWith(board, rules, cells), rules.terrain, numbers).size > 1;
}
