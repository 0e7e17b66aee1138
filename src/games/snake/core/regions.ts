/** Flood fills over the cells that hold no barrier. They use typed arrays, since some run on every tick. */
import { DIRECTIONS, isInside, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { cellTable, numberOf, pointOf, read, type CellTable } from './cell-table';
import type { CellTest, Rules } from './rules';
import type { Terrain } from './terrain';

const OPEN = 0;
const BARRED = 1;
const REACHED = 2;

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

function barriersOn(board: Grid, { terrain, isBarrier }: Rules): CellTable {
  const marks = cellTable(terrain, OPEN);
  let cell = 0;
  for (const row of board) {
    for (const value of row) {
      if (value !== 0 && isBarrier(value)) marks[cell] = BARRED;
      cell++;
    }
  }
  return marks;
}

function flood(marks: CellTable, terrain: Terrain, starts: readonly Point[]): CellTest {
  const steps = stepsOver(terrain);
  const queue = starts.map((start) => numberOf(terrain, start));
  for (const cell of queue) marks[cell] = REACHED;
  for (const cell of queue) {
    for (const step of steps) {
      const next = read(step, cell);
      if (marks[next] !== OPEN) continue;
      marks[next] = REACHED;
      queue.push(next);
    }
  }
  return (cell) => isInside(terrain, cell) && marks[numberOf(terrain, cell)] === REACHED;
}

/** Tests whether a way leads to a cell from any of `starts`, if `walled` were barriers too. */
export function reachableFrom(
  board: Grid,
  rules: Rules,
  starts: readonly Point[],
  walled: readonly Point[] = [],
): CellTest {
  const marks = barriersOn(board, rules);
  for (const cell of walled) marks[numberOf(rules.terrain, cell)] = BARRED;
  return flood(marks, rules.terrain, starts);
}

/** Whether barriers in these cells would part some of the open cells round them from the others. */
export function wouldSeal(board: Grid, rules: Rules, cells: readonly Point[]): boolean {
  const { terrain } = rules;
  const marks = barriersOn(board, rules);
  for (const cell of cells) marks[numberOf(terrain, cell)] = BARRED;
  const around = cells
    .flatMap((cell) => DIRECTIONS.map((way) => terrain.neighbour(cell, way)))
    .filter((cell) => isInside(terrain, cell) && marks[numberOf(terrain, cell)] === OPEN);
  return !around.every(flood(marks, terrain, around.slice(0, 1)));
}
