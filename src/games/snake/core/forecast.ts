/** The rules' answers for a computer player: which moves are open, and when each cell will be. */
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt, cellsWhere, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { isWall } from './board';
import { behind } from './body';
import { Cell, isSegment, tagOf, unpackSegment } from './cell';
import { cellTable, numberOf, type CellTable } from './cell-table';
import { floorKindOf } from './floor';
import { edibleOf, growthFrom } from './foods';
import { obstacleAhead, planMove, tailDelay } from './moves';
import type { Move, Rules } from './rules';
import type { SnakeSight, SnakeView, Turn, Warning } from './state';
import type { Terrain } from './terrain';

/** Later than any search looks. */
export const NEVER = 1_000_000;

/** A cell that is worth going to. */
export interface Goal {
  readonly at: Point;
  /** The moves after which it is gone. */
  readonly within?: number;
  /** The moves that are still needed from there to a meal, such as from a key to its chest. */
  readonly beyond?: number;
}

/** What one snake can expect of the next ticks. */
export interface Forecast {
  readonly view: SnakeView;
  readonly rules: Rules;
  readonly snake: SnakeSight;
  /** The other snakes that are still in the game. */
  readonly rivals: readonly SnakeSight[];
  /** The tails whose cells a head may enter on the next move. */
  readonly leavingTails: readonly Point[];
  /** The first move, counted from 1, on which a head may enter each cell. */
  readonly opensAt: CellTable;
  /** Every step into a cell whose floor would turn the head. */
  readonly forcedMoves: readonly Move[];
  readonly goals: readonly Goal[];
  /** Cells to keep out of at certain times. */
  readonly dangers: readonly Warning[];
  /** Cells that are safe to enter, though that would spoil something. */
  readonly unwanted?: readonly Point[];
  /** Set where no snake can hem another in, so that only speed counts. */
  readonly isRace?: true;
  /** Set where heads that meet only stop, and the last snake wins only if it is not behind on points. */
  readonly isOnPoints?: true;
  /** Set where even going straight on takes a key. */
  readonly needsKey?: true;
}

/** A snake's cells from the tail on, as far as each is next to the one before. */
export function traceBody(terrain: Terrain, board: Grid, snake: SnakeSight): Point[] {
  const { tail, length, owner, covered } = snake;
  const hidden = new Map(covered?.map(({ index, value }) => [index, value]));
  const valueOf = (cell: Point, index: number): number =>
    hidden.get(index) ?? cellAt(board, cell) ?? Cell.Empty;
  const body = [tail];
  for (let cell = tail; body.length < length; body.push(cell)) {
    const index = length - body.length;
    cell = terrain.neighbour(cell, unpackSegment(valueOf(cell, index)).exited);
    const value = valueOf(cell, index - 1);
    if (cellAt(board, cell) === undefined || !isSegment(value) || tagOf(value) !== owner) break;
  }
  return body;
}

/** The most that a snake could earn with its next move. */
function mostGrowth(view: SnakeView, rules: Rules, snake: SnakeSight): number {
  const meals = DIRECTIONS.map((way) => planMove(view, rules, snake, way).food);
  return Math.max(...meals.map((food) => growthFrom(rules, food)));
}

function openingTimes(view: SnakeView, rules: Rules, delays: readonly number[]): CellTable {
  const { terrain } = rules;
  const opensAt = cellTable(terrain, 0);
  // Tracing a body stops at a portal. Segments beyond it are assumed to leave last of all.
  const latest: number[] = [];
  view.snakes.forEach(({ owner, length }, index) => {
    latest[owner] = Math.max(latest[owner] ?? 0, length + itemAt(delays, index));
  });
  view.board.forEach((row, y) => {
    row.forEach((value, x) => {
      if (value === Cell.Empty) return;
      if (isSegment(value)) opensAt[y * terrain.width + x] = itemAt(latest, tagOf(value));
      else if (isWall(rules, value)) opensAt[y * terrain.width + x] = NEVER;
    });
  });
  view.snakes.forEach((snake, index) => {
    if (snake.crash) return;
    traceBody(terrain, view.board, snake).forEach((point, fromTail) => {
      opensAt[numberOf(terrain, point)] = fromTail + 1 + itemAt(delays, index);
    });
  });
  return opensAt;
}

function forcedMoves(view: SnakeView, rules: Rules, snake: SnakeSight): Move[] {
  const plain = [0, ...rules.things.filter((thing) => thing.isOnlyAMark).map(({ cell }) => cell)];
  return cellsWhere(view.board, (value) => !plain.includes(floorKindOf(value)))
    .flatMap((cell) => DIRECTIONS.map((way) => planMove(view, rules, snake, way, cell)))
    .filter(({ forced, ahead, to }) => forced && samePoint(ahead, to));
}

/** The forecast for one of the view's snakes. It expects a rival that is beside food to eat it. */
export function forecastFor(whole: SnakeView, rules: Rules, snake: SnakeSight): Forecast {
  const view = rules.perceive(whole, snake);
  const delays = view.snakes.map((one) =>
    one.crash ? NEVER : tailDelay(rules, one, one === snake ? 0 : mostGrowth(view, rules, one)),
  );
  return rules.advise({
    view,
    rules,
    snake,
    rivals: view.snakes.filter((other) => other !== snake && !other.crash),
    leavingTails: view.snakes.filter((_, index) => delays[index] === 0).map(({ tail }) => tail),
    opensAt: openingTimes(view, rules, delays),
    forcedMoves: forcedMoves(view, rules, snake),
    goals: view.foods
      .filter((food) => !edibleOf(rules, food).isHarmful)
      .map(({ at, ticksLeft }) => ({ at, within: ticksLeft })),
    dangers: view.warnings ?? [],
  });
}

/** Straight on comes first, so that a snake with no reason to turn does not. */
export function waysToGo({ board }: SnakeView, rules: Rules, snake: SnakeSight): Direction[] {
  const { head, direction, forced, resting, stopped } = snake;
  if (resting) return [];
  if (forced) return [forced];
  if (!direction) return [...DIRECTIONS];
  const back = stopped ? rules.wayBack(board, head, snake.length) : behind(board, head);
  const turns = DIRECTIONS.filter((way) => way !== back && way !== direction);
  return stopped ? turns : [direction, ...turns];
}

/** The moves that a snake can make next without hitting anything that is on the board now. */
export function openMoves({ view, rules, leavingTails }: Forecast, snake: SnakeSight): Move[] {
  return waysToGo(view, rules, snake)
    .map((direction) => planMove(view, rules, snake, direction))
    .filter((move) => !obstacleAhead(view, rules, move, leavingTails));
}

/** The input that sends a snake one way: a turn, or nothing if it is going that way already. */
export function inputsToGo(snake: SnakeSight, direction: Direction): Turn[] {
  const isOnCourse = direction === (snake.forced ?? snake.direction);
  return isOnCourse ? [] : [{ type: 'turn', player: snake.owner, direction }];
}
