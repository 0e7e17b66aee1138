/** The robots' half of a turn. All of them move before any crash is judged. */
import { samePoint, type Point } from '@engine/geometry';
import { cellsWhere, withCells, type Grid } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { Cell } from './cell';
import { afterStep, stepToward } from './steps';
import type { Arrival, Change, EscapeEvent, EscapeState } from './types';

export const ROBOT_POINTS = 10;

export function robotsOn(board: Grid): Point[] {
  return cellsWhere(board, (value) => value === Cell.Robot);
}

function approach(robot: Point, hero: Point): Arrival {
  const step = stepToward(robot, hero);
  return { at: afterStep(robot, step), step };
}

function crashAt(at: Point, count: number): EscapeEvent {
  return { name: 'robotsCrashed', at, count, points: count * ROBOT_POINTS };
}

export function moveRobots(state: EscapeState): Change {
  if (state.lostTo) return quietly(state);

  const { board, hero } = state;
  const robots = robotsOn(board);
  const arrivals = robots.map((robot) => approach(robot, hero));
  const reached = arrivals.map(({ at }) => at);
  const countAt = (cell: Point): number => reached.filter((at) => samePoint(at, cell)).length;
  // Robots that meet on the hero's cell catch the hero, and do not crash into each other.
  const crashes = cellsWhere(
    board,
    (value, cell) => !samePoint(cell, hero) && countAt(cell) > (value === Cell.Garbage ? 0 : 1),
  );
  const destroyed = crashes.reduce((sum, cell) => sum + countAt(cell), 0);
  const moved = withCells(withCells(board, robots, Cell.Empty), reached, Cell.Robot);
  return {
    state: {
      ...state,
      board: withCells(moved, crashes, Cell.Garbage),
      score: state.score + destroyed * ROBOT_POINTS,
      lostTo: countAt(hero) > 0 ? 'caught' : null,
      turns: state.turns + 1,
      arrivals: [...state.arrivals, ...arrivals],
    },
    events: crashes.map((at) => crashAt(at, countAt(at))),
  };
}
