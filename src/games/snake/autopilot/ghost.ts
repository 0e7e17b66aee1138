/** An imagined snake, which the planner moves along the lanes and puts back many times a meal. */
import { cellTable, read, type CellTable } from './cell-table';
import type { Lanes } from './lanes';

/** No route is longer than this many tours of the board. */
export const MAX_LAPS = 2;

export class Ghost {
  /** The body, tail first, and then every cell that the ghost has moved to. */
  private readonly trail: Int32Array;
  /** For each cell, its last place in the trail. */
  private readonly place: CellTable;
  private readonly startingPlace: CellTable;
  private readonly isFood: CellTable;
  private startingHead = 0;
  private headPlace = 0;
  private tailPlace = 0;

  /** @param tailLag How many moves after the tail's own move a head may take its cell: 0 or 1. */
  constructor(
    readonly lanes: Lanes,
    private readonly tailLag: number,
  ) {
    this.trail = new Int32Array((MAX_LAPS + 1) * lanes.cells.length + 1);
    this.place = cellTable(lanes.terrain);
    this.startingPlace = cellTable(lanes.terrain);
    this.isFood = cellTable(lanes.terrain);
  }

  get head(): number {
    return read(this.trail, this.headPlace);
  }

  get length(): number {
    return this.headPlace - this.tailPlace + 1;
  }

  /** The moves made since the start. */
  get moves(): number {
    return this.headPlace - this.startingHead;
  }

  get hasEaten(): boolean {
    return this.tailPlace < this.moves;
  }

  /** The cells from the starting head to the present one. */
  get route(): Int32Array {
    return this.trail.slice(this.startingHead, this.headPlace + 1);
  }

  /** Sets where the ghost starts from. The body comes tail first. */
  startFrom(body: readonly number[], foods: readonly number[]): void {
    this.trail.set(body);
    this.startingHead = body.length - 1;
    this.startingPlace.fill(-1);
    body.forEach((cell, index) => (this.startingPlace[cell] = index));
    this.isFood.fill(0);
    for (const cell of foods) this.isFood[cell] = 1;
    this.rewind();
  }

  rewind(): void {
    this.place.set(this.startingPlace);
    this.headPlace = this.startingHead;
    this.tailPlace = 0;
  }

  /** The cell of a segment, counted from 0 at the tail. */
  segment(index: number): number {
    return read(this.trail, this.tailPlace + index);
  }

  /** The moves until the body has left a cell: 1 for the tail, and 0 or less for a free cell. */
  clearsIn(cell: number): number {
    return read(this.place, cell) - this.tailPlace + 1;
  }

  canEnter(cell: number): boolean {
    return this.clearsIn(cell) + this.tailLag <= 1;
  }

  moveTo(cell: number): void {
    if (!this.isMeal(cell)) this.tailPlace++;
    this.trail[++this.headPlace] = cell;
    this.place[cell] = this.headPlace;
  }

  /** Food on one twin must wait while the body is on the other, unless it is the very last. */
  private isMeal(cell: number): boolean {
    if (read(this.isFood, cell) === 0) return false;
    return this.clearsIn(cell) <= (this.length === this.lanes.cells.length ? 1 : 0);
  }
}
