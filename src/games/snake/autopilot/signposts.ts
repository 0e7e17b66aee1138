/** Drafts a route: gives every cell a signpost to the next cell on its cheapest way to food. */
import { NONE, read, type CellTable } from './cell-table';
import { exposure } from './exposure';
import type { Ghost } from './ghost';
import type { Pockets } from './pockets';
import { LASTING_POCKET, type Drafting } from './weights';

/** What is known of a position before any route is tried. */
export interface Outlook {
  readonly ghost: Ghost;
  readonly foods: readonly number[];
  /** How soon the head could be in each cell. */
  readonly arrivals: CellTable;
  readonly pockets: Pockets;
}

function moveCost(outlook: Outlook, drafting: Drafting, from: number, to: number): number {
  const { ghost, arrivals, pockets } = outlook;
  const delay = read(arrivals, from);
  const lasting = LASTING_POCKET * ghost.lanes.cells.length;
  return (
    1 +
    drafting.exposure * exposure(ghost, from, delay) +
    drafting.waiting * Math.max(0, ghost.clearsIn(to) - delay - 1) +
    drafting.pocket * Math.min(1, pockets.shutFor(from, to, delay) / lasting)
  );
}

/** Searches back from the foods, and visits a cell again whenever it finds a cheaper way. */
export function draftSignposts(outlook: Outlook, drafting: Drafting): CellTable {
  const { round, behind, partner } = outlook.ghost.lanes;
  const signposts = round.slice();
  const costs = new Float64Array(round.length).fill(Infinity);
  const waiting = new Uint8Array(round.length);
  const queue = [...outlook.foods];
  for (const food of queue) costs[food] = 0;

  const offer = (from: number, to: number): void => {
    if (from === NONE) return;
    const cost = (costs[to] ?? Infinity) + moveCost(outlook, drafting, from, to);
    if (cost >= (costs[from] ?? 0)) return;
    costs[from] = cost;
    signposts[from] = to;
    if (!waiting[from]) queue.push(from);
    waiting[from] = 1;
  };
  for (const cell of queue) {
    waiting[cell] = 0;
    offer(read(behind, cell), cell);
    offer(read(partner, read(behind, cell)), cell);
  }
  return signposts;
}
