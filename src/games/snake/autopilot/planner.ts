/**
 * Chooses the route to the next meal. It improves each draft by hill climbing, and judges a route by
 * its length, by how compact it leaves the body and by how far away the next food is likely to be.
 */
import type { Rules } from '../core/rules';
import { Arrivals } from './arrivals';
import { read, type CellTable } from '../core/cell-table';
import { exposure } from './exposure';
import { TrialSnake, MAX_LAPS } from './trial-snake';
import { otherWay, type Lanes } from './lanes';
import { Pockets } from './pockets';
import { draftRoute } from './draft';
import { followTour, strandedCells } from './tour';
import { DRAFTS, EXPOSURE_COST, IMPROVING_PASSES, STRANDED_CELL_COST } from './weights';

interface Candidate {
  /** From the head to the food, both included. */
  readonly route: Int32Array;
  /** For each move, whether the other way was open too. */
  readonly hadChoice: readonly boolean[];
  readonly cost: number;
  /** False if it leaves free cells that the head cannot reach, where that is not allowed. */
  readonly isSafe: boolean;
}

export class Planner {
  private readonly trial: TrialSnake;
  private readonly arrivals: Arrivals;
  private readonly pockets: Pockets;
  /** Where the tail is solid, only a body that lies on a whole tour is safe from any food. */
  private readonly needsTour: boolean;

  constructor(
    private readonly lanes: Lanes,
    { tailsAreSolid }: Pick<Rules, 'tailsAreSolid'>,
  ) {
    this.needsTour = tailsAreSolid;
    this.trial = new TrialSnake(lanes, this.needsTour ? 1 : 0);
    this.arrivals = new Arrivals(this.trial);
    this.pockets = new Pockets(this.trial);
  }

  /** The cells from the head to a food, both included. The body comes tail first. */
  plan(body: readonly number[], foods: readonly number[]): Int32Array {
    const { trial, pockets } = this;
    trial.startFrom(body, foods);
    pockets.markBody();
    const outlook = { trial, foods, pockets, arrivals: this.arrivals.toEveryCell() };
    const [best] = DRAFTS.map((drafting) => draftRoute(outlook, drafting))
      .flatMap((nextCell) => this.improve(nextCell) ?? [])
      .filter(({ isSafe }) => isSafe)
      .sort((a, b) => a.cost - b.cost);
    if (best) return best.route;

    trial.rewind();
    followTour(trial);
    return trial.route;
  }

  private improve(nextCell: CellTable): Candidate | null {
    let best = this.tryOut(nextCell, Infinity);
    for (let pass = 0; best && pass < IMPROVING_PASSES; pass++) {
      const before = best;
      best = this.tryEachDoor(nextCell, best);
      if (best === before) break;
    }
    return best;
  }

  /** Tries the other way at each door on the route, and keeps it if the route then costs less. */
  private tryEachDoor(nextCell: CellTable, first: Candidate): Candidate {
    const switchWay = (cell: number): void => {
      nextCell[cell] = otherWay(this.lanes, cell, read(nextCell, cell));
    };
    let best = first;
    for (let move = 0; move < best.hadChoice.length; move++) {
      if (!best.hadChoice[move]) continue;
      const cell = read(best.route, move);
      switchWay(cell);
      const better = this.tryOut(nextCell, best.cost);
      if (better) best = better;
      else switchWay(cell);
    }
    return best;
  }

  /** Follows `nextCell` wherever the body allows. Null unless that costs less than `limit`. */
  private tryOut(nextCell: CellTable, limit: number): Candidate | null {
    const { trial, lanes } = this;
    const hadChoice: boolean[] = [];
    let cost = 0;
    trial.rewind();
    while (!trial.hasEaten) {
      const { head } = trial;
      const drafted = read(nextCell, head);
      const other = otherWay(lanes, head, drafted);
      const next = trial.canEnter(drafted) ? drafted : other;
      const isLost = cost >= limit || trial.moves >= MAX_LAPS * lanes.cells.length;
      if (isLost || !trial.canEnter(next)) return null;
      hadChoice.push(next !== other && trial.canEnter(other));
      cost += 1 + EXPOSURE_COST * exposure(trial, head, 0);
      trial.moveTo(next);
    }
    const stranded = this.needsTour ? strandedCells(trial) : 0;
    cost += STRANDED_CELL_COST * stranded;
    cost += this.arrivals.nextFoodCost(limit - cost);
    return cost < limit ? { route: trial.route, hadChoice, cost, isSafe: stranded === 0 } : null;
  }
}
