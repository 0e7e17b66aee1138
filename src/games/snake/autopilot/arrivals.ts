/** Finds how soon the head could be in each cell, if it may wait for the body to clear. */
import { cellTable, NONE, read, type CellTable } from '../core/cell-table';
import type { TrialSnake } from './trial-snake';
import { FAR_FOOD_COST, NEXT_FOOD_COST } from './weights';

/** Marks a cell of the body that the search has reached, and will enter once the body leaves it. */
const AWAITED = -2;

/** A breadth-first search that keeps its arrays, since it runs for every route that is tried. */
export class Arrivals {
  private readonly moves: CellTable;
  private readonly queue: Int32Array;
  private expanded = 0;
  private queued = 0;
  private time = 0;
  private freeCellsLeft = 0;

  constructor(private readonly trial: TrialSnake) {
    this.moves = cellTable(trial.lanes.terrain);
    this.queue = new Int32Array(trial.lanes.cells.length + 1);
  }

  /** The moves to every cell. The table is good until the next search. */
  toEveryCell(): CellTable {
    this.begin();
    while (this.queued < this.queue.length) this.spread();
    this.moves[this.trial.head] = 0;
    return this.moves;
  }

  /** The mean cost of a food on a free cell. It gives up once that is sure to reach `limit`. */
  nextFoodCost(limit: number): number {
    this.begin();
    const freeCells = this.freeCellsLeft;
    let mean = 0;
    // Summed move by move: each cell that is not reached yet costs `rise` more than a move ago.
    while (this.freeCellsLeft > 0 && mean < limit) {
      const rise = NEXT_FOOD_COST + FAR_FOOD_COST * (2 * this.time + 1);
      mean += (rise * this.freeCellsLeft) / freeCells;
      this.spread();
    }
    return mean;
  }

  private begin(): void {
    const { trial } = this;
    this.moves.fill(NONE);
    this.queue[0] = trial.head;
    this.expanded = 0;
    this.queued = 1;
    this.time = 0;
    this.freeCellsLeft = trial.lanes.cells.length - trial.length;
  }

  /** Goes one move further. */
  private spread(): void {
    const { trial, queue, queued } = this;
    const { round, across } = trial.lanes;
    const time = ++this.time;
    for (let index = this.expanded; index < queued; index++) {
      const cell = read(queue, index);
      this.comeTo(read(round, cell));
      this.comeTo(read(across, cell));
    }
    this.expanded = queued;
    if (time > trial.length) return;
    const cleared = trial.segment(time - 1);
    if (read(this.moves, cleared) === AWAITED) this.enter(cleared);
  }

  private comeTo(cell: number): void {
    if (read(this.moves, cell) !== NONE) return;
    const clearsIn = this.trial.clearsIn(cell);
    if (clearsIn <= 0) this.freeCellsLeft--;
    if (clearsIn <= this.time) this.enter(cell);
    else this.moves[cell] = AWAITED;
  }

  private enter(cell: number): void {
    this.moves[cell] = this.time;
    this.queue[this.queued++] = cell;
  }
}
