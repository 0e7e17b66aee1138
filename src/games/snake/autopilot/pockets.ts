/**
 * Tells, without a search, when a move closes off free cells. The blocks lie on one side of the
 * lanes, and on the other lie the loops that the doors make if all are open. A head that comes up
 * to a loop which the body already touches has drawn a ring.
 */
import { cellTable, NONE, read, type CellTable } from './cell-table';
import type { Ghost } from './ghost';
import { numberLoops } from './lanes';

/** The loops on one side of the lanes, and the moves until the body has left each. */
interface Side {
  readonly loopOf: CellTable;
  readonly clearsIn: CellTable;
}

export class Pockets {
  private readonly blocks: Side;
  private readonly gaps: Side;

  constructor(private readonly ghost: Ghost) {
    const { lanes } = ghost;
    const side = (next: CellTable): Side => ({
      loopOf: numberLoops(lanes, next),
      clearsIn: cellTable(lanes.terrain),
    });
    this.blocks = side(lanes.round);
    this.gaps = side(lanes.across);
  }

  /** Notes which loops the body touches now. */
  survey(): void {
    for (const { loopOf, clearsIn } of [this.blocks, this.gaps]) {
      clearsIn.fill(0);
      for (let index = 0; index < this.ghost.length; index++) {
        clearsIn[read(loopOf, this.ghost.segment(index))] = index + 1;
      }
    }
  }

  /** For how many moves a pocket stays shut by a move made `delay` moves from now. */
  shutFor(from: number, to: number, delay: number): number {
    const { partner, round } = this.ghost.lanes;
    const other = read(partner, from);
    // Without a choice of ways, the move closes nothing that was open.
    if (other === NONE || this.ghost.clearsIn(other) > delay + 1) return 0;
    const { loopOf, clearsIn } = to === read(round, from) ? this.gaps : this.blocks;
    return Math.max(0, read(clearsIn, read(loopOf, to)) - delay - 1);
  }
}
