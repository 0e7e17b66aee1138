/** The fallback: a route to food that always exists. A tour is a Hamiltonian cycle of the board. */
import { cellTable, NONE, read, type CellTable } from '../core/cell-table';
import type { TrialSnake } from './trial-snake';
import { otherWay } from './lanes';

/** Sets each door as the body passed it, and shuts the rest. One loop then holds the whole body. */
function loopsRoundBody(trial: TrialSnake): CellTable {
  const { lanes } = trial;
  const next = lanes.round.slice();
  for (let index = 1; index < trial.length; index++) {
    const [from, to] = [trial.segment(index - 1), trial.segment(index)];
    if (read(next, from) !== to) swingDoor(trial, next, from);
  }
  return next;
}

function swingDoor({ lanes }: TrialSnake, next: CellTable, cell: number): void {
  for (const side of [cell, read(lanes.partner, cell)]) {
    next[side] = otherWay(lanes, side, read(next, side));
  }
}

/** Takes the trial snake round its own loop until it eats, merging in each loop that it passes. */
export function followTour(trial: TrialSnake): void {
  const { terrain, partner } = trial.lanes;
  const next = loopsRoundBody(trial);
  const isJoined = cellTable(terrain, 0);
  const join = (first: number): void => {
    for (let cell = first; read(isJoined, cell) === 0; cell = read(next, cell)) isJoined[cell] = 1;
  };

  join(trial.head);
  while (!trial.hasEaten) {
    const other = read(partner, trial.head);
    if (other !== NONE && read(isJoined, other) === 0) {
      join(other);
      swingDoor(trial, next, other);
    }
    trial.moveTo(read(next, trial.head));
  }
}

/** Counts the free cells that the body cuts off from the head. With none, it lies on a whole tour. */
export function strandedCells(trial: TrialSnake): number {
  const { cells, round, across } = trial.lanes;
  const isReached = new Uint8Array(round.length);
  const queue = [trial.head];
  const reach = (cell: number): void => {
    if (isReached[cell] || trial.clearsIn(cell) > 0) return;
    isReached[cell] = 1;
    queue.push(cell);
  };
  for (const cell of queue) {
    reach(read(round, cell));
    reach(read(across, cell));
  }
  return cells.length - trial.length - (queue.length - 1);
}
