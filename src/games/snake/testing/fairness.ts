/** Checks the rules of fairness that hold for every mechanic. */
import { DIRECTIONS, samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { isSolid, isWall } from '../core/board';
import { kindOf } from '../core/cell';
import { edibleOf, foodAt } from '../core/foods';
import { isOn } from '../core/mechanic';
import type { Rules } from '../core/rules';
import { headingOf, headOf } from '../core/snake';
import type { Snake, SnakeState, SnakeView } from '../core/state';
import { cellsApart } from '../core/terrain';
import { isWaking } from '../mechanics/lives/waking';
import { stopping } from '../mechanics/stopping';
import { check } from './check';

const NEAR = 3;
const RUNWAY = 3;
export const WARNING_TICKS = 4;

export function hasRunway({ board }: SnakeState, rules: Rules, snake: Snake): void {
  let cell = headOf(snake);
  for (let step = 0; step < RUNWAY; step++) {
    cell = rules.terrain.neighbour(cell, headingOf(snake));
    const value = cellAt(board, cell);
    check(value !== undefined && !isSolid(rules, value), 'a snake starts with free cells ahead');
  }
}

function isRevived(before: SnakeState, snake: Snake, index: number): boolean {
  // The clock of one that is put out while it wakes stands still.
  if (snake.crash) return false;
  // One may also wake, crash and be revived again within a tick, which sets its clock back.
  return isWaking(snake) && snake.wakingMs! <= (before.snakes[index]!.wakingMs ?? Infinity);
}

/** A snake that has just been revived has a runway, like one at the start. */
export function revivalsAreFair(before: SnakeState, after: SnakeState, rules: Rules): void {
  after.snakes.forEach((snake, index) => {
    if (isRevived(before, snake, index)) hasRunway(after, rules, snake);
  });
}

function isHarmful(state: SnakeState, rules: Rules, cell: Point): boolean {
  const food = foodAt(state, cell);
  if (food?.shell) return true;
  return isWall(rules, cellAt(state.board, cell)!) || (!!food && !!edibleOf(rules, food).isHarmful);
}

function changedCells(before: SnakeState, after: SnakeState): Point[] {
  return after.board.flatMap((row, y) =>
    row === before.board[y]
      ? []
      : row.flatMap((value, x) => (value === before.board[y]![x] ? [] : { x, y })),
  );
}

/** A thing that steps from the next cell was in plain sight, and has not appeared. */
function hasStepped(before: SnakeState, after: SnakeState, rules: Rules, cell: Point): boolean {
  const kind = kindOf(cellAt(after.board, cell)!);
  return (
    !rules.isBarrier(kind) &&
    DIRECTIONS.map((way) => rules.terrain.neighbour(cell, way)).some(
      (from) =>
        kindOf(cellAt(before.board, from) ?? 0) === kind &&
        kindOf(cellAt(after.board, from)!) !== kind,
    )
  );
}

/** `views` are what the player saw before this tick, the latest last. */
export function nothingSprings(
  before: SnakeState,
  after: SnakeState,
  rules: Rules,
  views: readonly SnakeView[],
): void {
  // Where a crash only stops a snake, a wall does it no harm.
  if (isOn(after.settings, stopping)) return;
  // A head that was revived in this tick has come to its place after the things round it.
  const heads = after.snakes
    .filter((snake, index) => !snake.crash && !isRevived(before, snake, index))
    .map(headOf);
  const wasWarned = (cell: Point) =>
    views.length >= WARNING_TICKS &&
    views
      .slice(-WARNING_TICKS)
      .every(({ warnings }) => warnings?.some(({ at }) => samePoint(at, cell)));
  for (const cell of changedCells(before, after)) {
    const hasAppeared =
      isHarmful(after, rules, cell) &&
      !isHarmful(before, rules, cell) &&
      !isSolid(rules, cellAt(before.board, cell)!) &&
      !hasStepped(before, after, rules, cell);
    const isNear = heads.some((head) => cellsApart(rules.terrain, head, cell) <= NEAR);
    check(
      !hasAppeared || !isNear || wasWarned(cell),
      `what appears near a head at ${cell.x},${cell.y} was warned of`,
    );
  }
}
