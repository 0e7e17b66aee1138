/** Drafts a route: finds, for every cell, the next cell on its cheapest way to food. */
import { NONE, read, type CellTable } from '../core/cell-table';
import { exposure } from './exposure';
import type { TrialSnake } from './trial-snake';
import type { Pockets } from './pockets';
import { LASTING_POCKET, type Drafting } from './weights';

/** What is known of a position before any route is tried. */
export interface Outlook {
  readonly trial: TrialSnake;
  readonly foods: readonly number[];
  /** How soon the head could be in each cell. */
  readonly arrivals: CellTable;
  readonly pockets: Pockets;
}

function moveCost(outlook: Outlook, drafting: Drafting, from: number, to: number): number {
  const { trial, arrivals, pockets } = outlook;
  const delay = read(arrivals, from);
  const lasting = LASTING_POCKET * trial.lanes.cells.length;
  return (
    1 +
    drafting.exposure * exposure(trial, from, delay) +
    drafting.waiting * Math.max(0, trial.clearsIn(to) - delay - 1) +
    drafting.pocket * Math.min(1, pockets.shutFor(from, to, delay) / lasting)
  );
}

/**
 * The table of next cells. It is Bellman–Ford with a queue, run backward from the foods: a cell is
 * visited again whenever a cheaper way from it is found.
 */
export function draftRoute(outlook: Outlook, drafting: Drafting): CellTable {
  const { round, behind, partner } = outlook.trial.lanes;
  const nextCell = round.slice();
  const costs = new Float64Array(round.length).fill(Infinity);
  const isQueued = new Uint8Array(round.length);
  const queue = [...outlook.foods];
  for (const food of queue) costs[food] = 0;

  const relax = (from: number, to: number): void => {
    if (from === NONE) return;
    const cost = (costs[to] ?? Infinity) + moveCost(outlook, drafting, from, to);
    if (cost >= (costs[from] ?? 0)) return;
    costs[from] = cost;
    nextCell[from] = to;
    if (!isQueued[from]) queue.push(from);
    isQueued[from] = 1;
  };
  for (const cell of queue) {
    isQueued[cell] = 0;
    relax(read(behind, cell), cell);
    relax(read(partner, read(behind, cell)), cell);
  }
  return nextCell;
}
