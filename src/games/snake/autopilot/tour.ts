/** The safety net: a route to food that always exists, and the test for a whole tour. */
import { cellTable, NONE, read, type CellTable } from './cell-table';
import type { Ghost } from './ghost';
import { otherWay } from './lanes';

/** Sets each door as the body passed it, and shuts the rest. One loop then holds the whole body. */
function loopsRoundBody(ghost: Ghost): CellTable {
  const { lanes } = ghost;
  const next = lanes.round.slice();
  for (let index = 1; index < ghost.length; index++) {
    const [from, to] = [ghost.segment(index - 1), ghost.segment(index)];
    if (read(next, from) !== to) swingDoor(ghost, next, from);
  }
  return next;
}

function swingDoor({ lanes }: Ghost, next: CellTable, cell: number): void {
  for (const side of [cell, read(lanes.partner, cell)]) {
    next[side] = otherWay(lanes, side, read(next, side));
  }
}

/** Takes the ghost round its own loop until it eats, and joins on every other loop that it passes. */
export function followTour(ghost: Ghost): void {
  const { terrain, partner } = ghost.lanes;
  const next = loopsRoundBody(ghost);
  const isJoined = cellTable(terrain, 0);
  const join = (first: number): void => {
    for (let cell = first; read(isJoined, cell) === 0; cell = read(next, cell)) isJoined[cell] = 1;
  };

  join(ghost.head);
  while (!ghost.hasEaten) {
    const other = read(partner, ghost.head);
    if (other !== NONE && read(isJoined, other) === 0) {
      join(other);
      swingDoor(ghost, next, other);
    }
    ghost.moveTo(read(next, ghost.head));
  }
}

/** Counts the free cells that the body cuts off from the head. With none, it lies on a whole tour. */
export function strandedCells(ghost: Ghost): number {
  const { cells, round, across } = ghost.lanes;
  const isReached = new Uint8Array(round.length);
  const queue = [ghost.head];
  const reach = (cell: number): void => {
    if (isReached[cell] || ghost.clearsIn(cell) > 0) return;
    isReached[cell] = 1;
    queue.push(cell);
  };
  for (const cell of queue) {
    reach(read(round, cell));
    reach(read(across, cell));
  }
  return cells.length - ghost.length - (queue.length - 1);
}
