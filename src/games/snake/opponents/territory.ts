/** Shares the board out by who can get to each cell first. */
import { DIRECTIONS, isInside } from '@engine/geometry';
import { cellTable, NONE, numberOf, pointOf, read, type CellTable } from '../autopilot/cell-table';
import { growthFrom } from '../foods';
import { neighbour, type Terrain } from '../terrain';
import { NEVER, type Option, type Survey } from './survey';

/** What a move leaves a snake with. */
export interface Territory {
  /** The cells that it reaches before any rival. */
  readonly own: number;
  /** The cells that a rival reaches as soon or sooner. */
  readonly lost: number;
  /** The moves to the nearest food among its own cells, or null if there is none. */
  readonly toFood: number | null;
}

/** For each direction, every cell's neighbour. At a solid edge that is the cell itself. */
function neighbourTables(terrain: Terrain): CellTable[] {
  return DIRECTIONS.map((way) =>
    cellTable(terrain).map((_, cell) => {
      const next = neighbour(terrain, pointOf(terrain, cell), way);
      return isInside(terrain, next) ? numberOf(terrain, next) : cell;
    }),
  );
}

/** A breadth-first search from all heads at once, which keeps its arrays between searches. */
export class Territories {
  private readonly neighbours: readonly CellTable[];
  /** The survey's times, in which a claimed cell never opens again. */
  private readonly opensAt: CellTable;
  /** The moves to each of the snake's own cells. */
  private readonly ownMoves: CellTable;
  private readonly queue: CellTable;
  private queued = 0;

  constructor(terrain: Terrain) {
    this.neighbours = neighbourTables(terrain);
    this.opensAt = cellTable(terrain);
    this.ownMoves = cellTable(terrain);
    this.queue = cellTable(terrain);
  }

  /** The territory after a move, if the rivals make any of `rivalMoves` at the same time. */
  after(survey: Survey, move: Option, rivalMoves: readonly Option[]): Territory {
    this.opensAt.set(survey.opensAt);
    this.ownMoves.fill(NONE);
    this.queued = 0;
    // A meal holds up the tail.
    const growth = growthFrom(move.food, survey.settings);

    for (const { cell } of rivalMoves) this.claim(cell, 1);
    let [rivalsFrom, ownFrom, own] = [0, this.queued, 0];
    this.claim(move.cell, 1);
    // The queue holds the cells of one move after another, and within each the rivals' first.
    for (let moves = 1; rivalsFrom < this.queued; moves++) {
      const end = this.queued;
      const time = Math.max(0, moves + 1 - growth);
      for (let index = ownFrom; index < end; index++)
        this.ownMoves[read(this.queue, index)] = moves;
      own += end - ownFrom;
      this.spread(rivalsFrom, ownFrom, time);
      const nextOwnFrom = this.queued;
      this.spread(ownFrom, end, time);
      rivalsFrom = end;
      ownFrom = nextOwnFrom;
    }
    return { own, lost: this.queued - own, toFood: this.movesToFood(survey) };
  }

  /** Claims the neighbours of a stretch of the queue. */
  private spread(from: number, to: number, time: number): void {
    const { queue } = this;
    for (const next of this.neighbours) {
      for (let index = from; index < to; index++) this.claim(read(next, read(queue, index)), time);
    }
  }

  private claim(cell: number, time: number): void {
    if (read(this.opensAt, cell) > time) return;
    this.opensAt[cell] = NEVER;
    this.queue[this.queued++] = cell;
  }

  private movesToFood({ settings, view }: Survey): number | null {
    const distances = view.foods.flatMap(({ kind, at, ticksLeft = Infinity }) => {
      const moves = read(this.ownMoves, numberOf(settings, at));
      return kind !== 'poison' && moves !== NONE && moves <= ticksLeft ? moves : [];
    });
    return distances.length > 0 ? Math.min(...distances) : null;
  }
}
