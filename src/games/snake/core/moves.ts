/**
 * What a move would do, and what it would hit. The tick and the computer players both ask here, so
 * everything is worked out from the view.
 */
import { samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { isWall } from './board';
import { isSegment, tagOf } from './cell';
import { foodAt, growthFrom } from './foods';
import type { Move, Rules } from './rules';
import type { Obstacle, SnakeSight, SnakeView } from './state';

/** What would come of a snake's stepping into a cell: by default, the one next to its head. */
export function planMove(
  view: SnakeView,
  rules: Rules,
  snake: SnakeSight,
  direction: Direction,
  ahead: Point = rules.terrain.neighbour(snake.head, direction),
): Move {
  const food = foodAt(view, ahead);
  return rules.meet(view, rules, { snake, direction, ahead, to: ahead, food, effects: [] });
}

/** For how many ticks a living snake's tail bars its cell, if the snake now earns `growth`. */
export function tailDelay(rules: Rules, { toGrow, resting }: SnakeSight, growth: number): number {
  return toGrow + growth + (resting ? 1 : 0) + (rules.tailsAreSolid ? 1 : 0);
}

/** What is in a move's way on the board as it stands, not counting the tails that are leaving. */
export function obstacleAhead(
  { board }: SnakeView,
  rules: Rules,
  { snake, ahead, isBlocked, getsThrough }: Move,
  leavingTails: readonly Point[],
): Obstacle | null {
  const value = cellAt(board, ahead);
  if (value === undefined) return 'edge';
  if (isBlocked) return 'wall';
  if (getsThrough) return null;
  if (isWall(rules, value)) return 'wall';
  if (!isSegment(value) || leavingTails.some((tail) => samePoint(tail, ahead))) return null;
  return tagOf(value) === snake.owner ? 'self' : 'snake';
}

/** Whether two heads would end in the same cell. */
export function endTogether(a: Move, b: Move): boolean {
  return samePoint(a.to, b.to);
}

function swapCells(a: Move, b: Move): boolean {
  return samePoint(a.ahead, b.snake.head) && samePoint(b.ahead, a.snake.head);
}

/** What one of `moves` hits when all of them are made at once. */
export function obstacleOf(
  view: SnakeView,
  rules: Rules,
  move: Move,
  moves: readonly Move[],
): Obstacle | null {
  const leavingTails = moves
    .filter(({ snake, food }) => tailDelay(rules, snake, growthFrom(rules, food)) === 0)
    .map(({ snake }) => snake.tail);
  const obstacle = obstacleAhead(view, rules, move, leavingTails);
  if (obstacle === 'edge' || obstacle === 'wall' || move.passesHeads) return obstacle;

  const others = moves.filter((other) => other !== move && !other.isBlocked);
  if (others.some((other) => swapCells(move, other))) return 'headOn';
  return obstacle ?? (others.some((other) => endTogether(move, other)) ? 'headOn' : null);
}
