/** An imagined snake on which the planner tries routes out. It is rewound after each one. */
import { cellTable, read, type CellTable } from '../core/cell-table';
import type { Lanes } from './lanes';

/** No route is longer than this many tours of the board. */
export const MAX_LAPS = 2;

export class TrialSnake {
  /** The body, tail first, and then every cell that the trial snake has moved to. */
  private readonly trail: Int32Array;
  /** For each cell, its last index in the trail. */
  private readonly place: CellTable;
  private readonly startingPlace: CellTable;
  private readonly isFood: CellTable;
  private startingHead = 0;
  private headPlace = 0;
  private tailPlace = 0;

  /** @param tailLag 0 if a head may enter the cell that the tail is leaving, and 1 if it may not. */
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

  /** Sets where the trial snake starts from. The body comes tail first. */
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

  /** Food on a twin cannot be eaten while the body is on the other twin, unless it fills the board. */
  private isMeal(cell: number): boolean {
    if (read(this.isFood, cell) === 0) return false;
    return this.clearsIn(cell) <= (this.length === this.lanes.cells.length ? 1 : 0);
  }
}
