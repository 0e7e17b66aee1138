/** Shares the board out by who can get to each cell first: a Voronoi partition. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { cellTable, NONE, numberOf, read, type CellTable } from '../core/cell-table';
import { growthFrom } from '../core/foods';
import { NEVER, traceBody, type Forecast } from '../core/forecast';
import { stepsOver } from '../core/regions';
import type { Move } from '../core/rules';
import type { Warning } from '../core/state';
import type { Terrain } from '../core/terrain';

/** What a move leaves a snake with. */
export interface Territory {
  /** The cells that it reaches before any rival. */
  readonly own: number;
  /** The cells that a rival reaches as soon or sooner. */
  readonly lost: number;
  /** The moves to the nearest meal by way of its own cells, or null if there is none. */
  readonly toFood: number | null;
}

/** A step in one direction, from any cell. Directions are numbered as in `DIRECTIONS`. */
interface Way {
  readonly number: number;
  /** The cell that it leads to. Where that is off the board, it is the cell itself. */
  readonly next: CellTable;
  /** By the cell that it enters: the direction in which the head is then forced, or `NONE`. */
  readonly forces: CellTable;
}

function numberOfWay(direction: Direction | undefined): number {
  return direction ? DIRECTIONS.indexOf(direction) : NONE;
}

function waysOver(terrain: Terrain): Way[] {
  return stepsOver(terrain).map((next, number) => ({ number, next, forces: cellTable(terrain) }));
}

/** A breadth-first search from all heads at once, which keeps its arrays between searches. */
export class Territories {
  private readonly ways: readonly Way[];
  /** A copy of the forecast's opening times, in which a claimed cell is marked `NEVER`. */
  private readonly opensAt: CellTable;
  /** By cell, the first and the last move after which it is dangerous. */
  private readonly dangerFrom: CellTable;
  private readonly dangerUntil: CellTable;
  /** The moves to each of the snake's own cells. */
  private readonly ownMoves: CellTable;
  /** The claimed cells, in the order in which they were reached. */
  private readonly queue: CellTable;
  /** For each place in the queue, the only direction that leads on from there, or `NONE`. */
  private readonly exits: CellTable;
  private queued = 0;

  constructor(private readonly terrain: Terrain) {
    this.ways = waysOver(terrain);
    this.opensAt = cellTable(terrain);
    this.dangerFrom = cellTable(terrain);
    this.dangerUntil = cellTable(terrain);
    this.ownMoves = cellTable(terrain);
    this.queue = cellTable(terrain);
    this.exits = cellTable(terrain);
  }

  /** The territory after a move, if the rivals make all of `rivalMoves` at the same time. */
  after(forecast: Forecast, move: Move, rivalMoves: readonly Move[]): Territory {
    this.reset(forecast);
    // A meal keeps the tail still, so every cell of the body opens that much later.
    const growth = growthFrom(forecast.rules, move.food);

    for (const rivalMove of rivalMoves) this.claimEndOf(rivalMove);
    let [rivalsFrom, ownFrom, own] = [0, this.queued, 0];
    this.claimStartAfter(forecast, move);
    // Each round takes one move. Its cells are a stretch of the queue, the rivals' before its own.
    for (let moves = 1; rivalsFrom < this.queued; moves++) {
      const end = this.queued;
      const time = Math.max(0, moves + 1 - growth);
      for (let index = ownFrom; index < end; index++)
        this.ownMoves[read(this.queue, index)] = moves;
      own += end - ownFrom;
      this.spread(rivalsFrom, ownFrom, time, moves + 1);
      const nextOwnFrom = this.queued;
      this.spread(ownFrom, end, time, moves + 1);
      rivalsFrom = end;
      ownFrom = nextOwnFrom;
    }
    return { own, lost: this.queued - own, toFood: this.movesToFood(forecast) };
  }

  private reset({ opensAt, forcedMoves, dangers }: Forecast): void {
    this.opensAt.set(opensAt);
    this.markDangers(dangers);
    this.ownMoves.fill(NONE);
    this.queued = 0;
    for (const { forces } of this.ways) forces.fill(NONE);
    for (const { direction, to, forced } of forcedMoves) {
      const { forces } = itemAt(this.ways, numberOfWay(direction));
      forces[numberOf(this.terrain, to)] = numberOfWay(forced);
    }
  }

  /** Several spells of danger in one cell count as one long one. */
  private markDangers(dangers: readonly Warning[]): void {
    this.dangerFrom.fill(NEVER);
    this.dangerUntil.fill(NONE);
    for (const { at, firstMove, lastMove } of dangers) {
      const cell = numberOf(this.terrain, at);
      this.dangerFrom[cell] = Math.min(read(this.dangerFrom, cell), firstMove);
      this.dangerUntil[cell] = Math.max(read(this.dangerUntil, cell), Math.min(lastMove, NEVER));
    }
  }

  private isDangerous(cell: number, move: number): boolean {
    return move >= read(this.dangerFrom, cell) && move <= read(this.dangerUntil, cell);
  }

  private claimEndOf({ to, forced, getsThrough }: Move): void {
    const cell = numberOf(this.terrain, to);
    const isOpen = read(this.opensAt, cell) <= 1 || (getsThrough && !this.isClaimed(cell));
    if (isOpen && !this.isDangerous(cell, 1)) this.claim(cell, numberOfWay(forced));
  }

  private isClaimed(cell: number): boolean {
    return this.queue.subarray(0, this.queued).includes(cell);
  }

  /** Claims the cell from which the snake will make the move after this one. */
  private claimStartAfter({ view, snake }: Forecast, move: Move): void {
    const { terrain } = this;
    const end = numberOf(terrain, move.to);
    if (!move.continuesFrom || read(this.opensAt, end) > 1) {
      this.claimEndOf(move);
      return;
    }
    // The body will not leave its cells in the order of the forecast, so none is counted on.
    for (const cell of [move.to, ...traceBody(terrain, view.board, snake)]) {
      this.opensAt[numberOf(terrain, cell)] = snake.length + snake.toGrow + 1;
    }
    this.opensAt[end] = NEVER;
    this.ownMoves[end] = 1;
    this.claim(numberOf(terrain, move.continuesFrom), NONE);
  }

  /** Claims the open neighbours of a stretch of the queue. */
  private spread(from: number, to: number, time: number, move: number): void {
    const { queue, exits, opensAt } = this;
    for (const { number, next, forces } of this.ways) {
      for (let index = from; index < to; index++) {
        const cell = read(next, read(queue, index));
        if (read(opensAt, cell) > time || this.isDangerous(cell, move)) continue;
        const exit = read(exits, index);
        if (exit === NONE || exit === number) this.claim(cell, read(forces, cell));
      }
    }
  }

  private claim(cell: number, exit: number): void {
    this.opensAt[cell] = NEVER;
    this.exits[this.queued] = exit;
    this.queue[this.queued++] = cell;
  }

  private movesToFood(forecast: Forecast): number | null {
    const distances = forecast.goals.flatMap(({ at, within = Infinity, beyond = 0 }) => {
      const moves = read(this.ownMoves, numberOf(this.terrain, at));
      return moves !== NONE && moves <= within ? moves + beyond : [];
    });
    return distances.length > 0 ? Math.min(...distances) : null;
  }
}
