/** Measures how much a move spreads the body out, since a compact body leaves short ways open. */
import { NONE, read } from '../core/cell-table';
import type { TrialSnake } from './trial-snake';

/**
 * Rates a move out of a cell, made `delay` moves from now, from 0 along the edge to 1 in the open.
 * A move along the body lies between: the longer that part of the body will stay, the nearer to 0.
 */
export function exposure(trial: TrialSnake, cell: number, delay: number): number {
  const partner = read(trial.lanes.partner, cell);
  if (partner === NONE) return 0;
  return 1 - Math.max(0, trial.clearsIn(partner) - delay - 1) / (trial.length + 1);
}
