/**
 * Chooses the route to the next meal. It improves each draft door by door, and judges a route by
 * its length, by how compact it leaves the body and by how far away the next food is likely to be.
 */
import type { SnakeSettings } from '../settings';
import { Arrivals } from './arrivals';
import { read, type CellTable } from './cell-table';
import { exposure } from './exposure';
import { Ghost, MAX_LAPS } from './ghost';
import { otherWay, type Lanes } from './lanes';
import { Pockets } from './pockets';
import { draftSignposts } from './signposts';
import { followTour, strandedCells } from './tour';
import { DRAFTS, EXPOSURE_COST, IMPROVING_PASSES, STRANDED_CELL_COST } from './weights';

interface Candidate {
  /** From the head to the food, both included. */
  readonly route: Int32Array;
  /** For each move, whether the other way was open too. */
  readonly hadChoice: readonly boolean[];
  readonly cost: number;
  readonly isSafe: boolean;
}

export class Planner {
  private readonly ghost: Ghost;
  private readonly arrivals: Arrivals;
  private readonly pockets: Pockets;
  /** Where the tail is solid, only a body that lies on a whole tour is safe from any food. */
  private readonly needsTour: boolean;

  constructor(
    private readonly lanes: Lanes,
    crash: SnakeSettings['crash'],
  ) {
    this.needsTour = crash === 'stop';
    this.ghost = new Ghost(lanes, this.needsTour ? 1 : 0);
    this.arrivals = new Arrivals(this.ghost);
    this.pockets = new Pockets(this.ghost);
  }

  /** The cells from the head to a food, both included. The body comes tail first. */
  plan(body: readonly number[], foods: readonly number[]): Int32Array {
    const { ghost, pockets } = this;
    ghost.startFrom(body, foods);
    pockets.survey();
    const outlook = { ghost, foods, pockets, arrivals: this.arrivals.toEveryCell() };
    const [best] = DRAFTS.map((drafting) => draftSignposts(outlook, drafting))
      .flatMap((signposts) => this.improve(signposts) ?? [])
      .filter(({ isSafe }) => isSafe)
      .sort((a, b) => a.cost - b.cost);
    if (best) return best.route;

    ghost.rewind();
    followTour(ghost);
    return ghost.route;
  }

  private improve(signposts: CellTable): Candidate | null {
    let best = this.tryOut(signposts, Infinity);
    for (let pass = 0; best && pass < IMPROVING_PASSES; pass++) {
      const before = best;
      best = this.tryEachDoor(signposts, best);
      if (best === before) break;
    }
    return best;
  }

  /** Turns each signpost on the route the other way, and leaves it so if that is better. */
  private tryEachDoor(signposts: CellTable, first: Candidate): Candidate {
    const turnSignpost = (cell: number): void => {
      signposts[cell] = otherWay(this.lanes, cell, read(signposts, cell));
    };
    let best = first;
    for (let move = 0; move < best.hadChoice.length; move++) {
      if (!best.hadChoice[move]) continue;
      const cell = read(best.route, move);
      turnSignpost(cell);
      const better = this.tryOut(signposts, best.cost);
      if (better) best = better;
      else turnSignpost(cell);
    }
    return best;
  }

  /** Follows the signposts wherever the body allows. Null unless that costs less than `limit`. */
  private tryOut(signposts: CellTable, limit: number): Candidate | null {
    const { ghost, lanes } = this;
    const hadChoice: boolean[] = [];
    let cost = 0;
    ghost.rewind();
    while (!ghost.hasEaten) {
      const { head } = ghost;
      const signed = read(signposts, head);
      const other = otherWay(lanes, head, signed);
      const next = ghost.canEnter(signed) ? signed : other;
      const isLost = cost >= limit || ghost.moves >= MAX_LAPS * lanes.cells.length;
      if (isLost || !ghost.canEnter(next)) return null;
      hadChoice.push(next !== other && ghost.canEnter(other));
      cost += 1 + EXPOSURE_COST * exposure(ghost, head, 0);
      ghost.moveTo(next);
    }
    const stranded = this.needsTour ? strandedCells(ghost) : 0;
    cost += STRANDED_CELL_COST * stranded;
    cost += this.arrivals.nextFoodCost(limit - cost);
    return cost < limit ? { route: ghost.route, hadChoice, cost, isSafe: stranded === 0 } : null;
  }
}
