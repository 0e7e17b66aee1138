/**
 * The one-way lanes that the autopilot keeps to. The board is cut into blocks, and each cell leads
 * to the next one round its block. Between neighbouring blocks there is a door: two partner cells
 * that may swap their next cells, which joins the two loops. This is the usual way to build a
 * Hamiltonian cycle by merging small cycles, and a snake that keeps to it is never trapped.
 */
import { DIRECTIONS, isInside, moved, OPPOSITE, type Point } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import type { Opening } from '../core/settings';
import type { Terrain } from '../core/terrain';
import { cutIntoBlocks, type Loop, type Twins } from './blocks';
import { cellTable, NONE, numberOf, pointOf, read, type CellTable } from '../core/cell-table';

export interface Lanes {
  readonly terrain: Terrain;
  /** Two cells that the lanes count as one, under the corner's number. Most boards have none. */
  readonly twins: Twins | null;
  /** The cells that the lanes pass. */
  readonly cells: readonly number[];
  /** The next cell round the block. */
  readonly round: CellTable;
  /** The next cell through the door. Without a door it is the same as `round`. */
  readonly across: CellTable;
  /** The cell before, round the block. */
  readonly behind: CellTable;
  /** The other cell of the door, if there is one. */
  readonly partner: CellTable;
}

type Rims = Pick<Lanes, 'terrain' | 'cells' | 'round' | 'behind'>;

function linkRims(terrain: Terrain, loops: readonly Loop[]): Rims {
  const [round, behind] = [cellTable(terrain), cellTable(terrain)];
  const numbered = loops.map((loop) => loop.map((point) => numberOf(terrain, point)));
  for (const loop of numbered) {
    loop.forEach((cell, index) => {
      behind[cell] = itemAt(loop, index - 1);
      round[itemAt(loop, index - 1)] = cell;
    });
  }
  return { terrain, cells: numbered.flat(), round, behind };
}

function cellsBeside(terrain: Terrain, cell: number): number[] {
  return DIRECTIONS.map((direction) => terrain.neighbour(pointOf(terrain, cell), direction))
    .filter((point) => isInside(terrain, point))
    .map((point) => numberOf(terrain, point));
}

function fitDoors(rims: Rims): Pick<Lanes, 'across' | 'partner'> {
  const { terrain, cells, round, behind } = rims;
  const across = round.slice();
  const partner = cellTable(terrain);
  const block = numberLoops(rims, round);
  const canJoin = (cell: number, other: number): boolean =>
    other !== NONE &&
    read(block, cell) !== read(block, other) &&
    read(partner, cell) === NONE &&
    read(partner, other) === NONE &&
    cellsBeside(terrain, other).includes(read(round, cell)) &&
    // A second door in a side of three cells would make a lane two-way.
    read(across, read(round, other)) !== cell &&
    read(across, read(round, cell)) !== other;

  for (const cell of cells) {
    const others = cellsBeside(terrain, cell).map((beside) => read(behind, beside));
    const other = others.find((candidate) => canJoin(cell, candidate));
    if (other === undefined) continue;
    [partner[cell], partner[other]] = [other, cell];
    [across[cell], across[other]] = [read(round, other), read(round, cell)];
  }
  return { across, partner };
}

/** For each cell, a number that names the loop which `next` takes it round. */
export function numberLoops({ terrain, cells }: Rims, next: CellTable): CellTable {
  const loops = cellTable(terrain);
  for (const first of cells) {
    for (let cell = first; read(loops, cell) === NONE; cell = read(next, cell)) loops[cell] = first;
  }
  return loops;
}

/** The way out of a cell other than `next`, or `next` again where there is only one. */
export function otherWay({ round, across }: Lanes, cell: number, next: number): number {
  return next === read(round, cell) ? read(across, cell) : read(round, cell);
}

/** The number under which the lanes know a cell of the board. */
export function laneCellOf({ terrain, twins }: Lanes, point: Point): number {
  const cell = numberOf(terrain, point);
  return twins && cell === numberOf(terrain, twins.centre) ? numberOf(terrain, twins.corner) : cell;
}

/** Whether a snake that starts like this lies along the lanes, and can go on without reversing. */
function carries(lanes: Lanes, { head, heading, length }: Opening): boolean {
  const cellBack = (steps: number): number =>
    laneCellOf(lanes, moved(head, OPPOSITE[heading], steps));
  const leadsTo = (from: number, to: number): boolean =>
    read(lanes.round, from) === to || read(lanes.across, from) === to;
  return length === 1
    ? !leadsTo(cellBack(0), cellBack(1))
    : range(length - 1).every((steps) => leadsTo(cellBack(steps + 1), cellBack(steps)));
}

/** Lays lanes over a board, clockwise or the other way round, to suit the snake's opening. */
export function layLanes(terrain: Terrain, opening: Opening | null): Lanes {
  const { loops, twins } = cutIntoBlocks(terrain);
  for (const turning of [loops, loops.map((loop) => loop.toReversed())]) {
    const rims = linkRims(terrain, turning);
    const lanes = { ...rims, ...fitDoors(rims), twins };
    if (!opening || carries(lanes, opening)) return lanes;
  }
  throw new RangeError('noLanesForOpening');
}
