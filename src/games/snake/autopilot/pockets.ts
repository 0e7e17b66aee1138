/**
 * Tells, without a search, when a move closes off a pocket of free cells. Every lane runs between
 * a block on one side and a gap between blocks on the other. If the head comes to a block or a gap
 * that the body already touches elsewhere, the snake forms a ring, and the cells inside are shut in.
 */
import { cellTable, NONE, read, type CellTable } from '../core/cell-table';
import type { TrialSnake } from './trial-snake';
import { numberLoops } from './lanes';

/** The blocks, or the gaps: which one each cell borders, and the moves until the body leaves it. */
interface Side {
  readonly loopOf: CellTable;
  readonly clearsIn: CellTable;
}

export class Pockets {
  private readonly blocks: Side;
  private readonly gaps: Side;

  constructor(private readonly trial: TrialSnake) {
    const { lanes } = trial;
    const side = (next: CellTable): Side => ({
      loopOf: numberLoops(lanes, next),
      clearsIn: cellTable(lanes.terrain),
    });
    this.blocks = side(lanes.round);
    this.gaps = side(lanes.across);
  }

  /** Notes which loops the body touches now. */
  markBody(): void {
    for (const { loopOf, clearsIn } of [this.blocks, this.gaps]) {
      clearsIn.fill(0);
      for (let index = 0; index < this.trial.length; index++) {
        clearsIn[read(loopOf, this.trial.segment(index))] = index + 1;
      }
    }
  }

  /** For how many moves a pocket stays shut by a move made `delay` moves from now. */
  shutFor(from: number, to: number, delay: number): number {
    const { partner, round } = this.trial.lanes;
    const other = read(partner, from);
    // Without a choice of ways, the move closes nothing that was open.
    if (other === NONE || this.trial.clearsIn(other) > delay + 1) return 0;
    const { loopOf, clearsIn } = to === read(round, from) ? this.gaps : this.blocks;
    return Math.max(0, read(clearsIn, read(loopOf, to)) - delay - 1);
  }
}
