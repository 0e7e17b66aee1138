/** The robots' half of a turn. All of them move before any crash is judged. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt, cellsWhere, withCells, type Grid } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { Cell } from './cell';
import { afterStep, stepToward } from './steps';
import type { Change, EscapeEvent, EscapeState } from './types';

export const ROBOT_POINTS = 10;

export function robotsOn(board: Grid): Point[] {
  return cellsWhere(board, (value) => value === Cell.Robot);
}

export function chase(state: EscapeState): Change {
  if (state.lostTo) return quietly(state);

  const { board, hero, score } = state;
  const robots = robotsOn(board);
  const arrivals = robots.map((robot) => afterStep(robot, stepToward(robot, hero)));
  const countAt = (cell: Point): number => arrivals.filter((at) => samePoint(at, cell)).length;
  // Robots that reach the hero together have caught the hero: they are no pile-up.
  const isCrash = (cell: Point): boolean =>
    !samePoint(cell, hero) && (countAt(cell) > 1 || cellAt(board, cell) === Cell.Garbage);

  const wrecks = arrivals.filter(isCrash);
  const moved = withCells(withCells(board, robots, Cell.Empty), arrivals, Cell.Robot);
  const lostTo = countAt(hero) > 0 ? 'caught' : null;
  const events = cellsWhere(board, (_, cell) => countAt(cell) > 0 && isCrash(cell)).map(
    (at): EscapeEvent => crashAt(at, countAt(at)),
  );
  return {
    state: {
      ...state,
      board: withCells(moved, wrecks, Cell.Garbage),
      score: score + wrecks.length * ROBOT_POINTS,
      lostTo,
    },
    events,
  };
}

function crashAt(at: Point, count: number): EscapeEvent {
  return { name: 'robotsCrashed', at, count, points: count * ROBOT_POINTS };
}
