/** Measures how much a move spreads the body out, since a compact body leaves short ways open. */
import { NONE, read } from './cell-table';
import type { Ghost } from './ghost';

/**
 * For a move out of a cell, `delay` moves from now: 1 in the open, and 0 along the edge. Along the
 * body it is the lower the longer that part of the body will stay.
 */
export function exposure(ghost: Ghost, cell: number, delay: number): number {
  const partner = read(ghost.lanes.partner, cell);
  if (partner === NONE) return 0;
  return 1 - Math.max(0, ghost.clearsIn(partner) - delay - 1) / (ghost.length + 1);
}
