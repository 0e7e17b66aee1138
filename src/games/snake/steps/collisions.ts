/** Works out where every snake is going and what it would hit, before any of them moves. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { headingOf, headOf, tailOf } from '../body';
import { isSegment, isWall, tagOf } from '../cell';
import { foodAt, growthFrom, partnerOf } from '../foods';
import type { Obstacle, Snake, SnakeState } from '../state';
import { neighbour } from '../terrain';

export interface Move {
  readonly player: number;
  readonly snake: Snake;
  /** The cell that the head enters. */
  readonly ahead: Point;
  /** The cell where the head ends up, which differs from `ahead` through a portal. */
  readonly to: Point;
  /** The growth owed, with what this move eats. */
  readonly toGrow: number;
}

/** The move of every snake that is still in the game. */
export function planMoves(state: SnakeState): Move[] {
  return state.snakes.flatMap((snake, player) => {
    if (snake.crash) return [];
    const ahead = neighbour(state.settings, headOf(snake), headingOf(snake));
    const food = foodAt(state, ahead);
    const to = (food && partnerOf(state, food)?.at) ?? ahead;
    return { player, snake, ahead, to, toGrow: snake.toGrow + growthFrom(food, state.settings) };
  });
}

function swapCells(a: Move, b: Move): boolean {
  return samePoint(a.ahead, headOf(b.snake)) && samePoint(b.ahead, headOf(a.snake));
}

/** Where snakes stop in place of dying, a tail may not move on, so it is always solid. */
function isBeingLeft({ settings }: SnakeState, cell: Point, moves: readonly Move[]): boolean {
  return (
    settings.crash === 'die' &&
    moves.some(({ snake, toGrow }) => toGrow === 0 && samePoint(tailOf(snake), cell))
  );
}

export function obstacleOf(state: SnakeState, move: Move, moves: readonly Move[]): Obstacle | null {
  const value = cellAt(state.board, move.ahead);
  if (value === undefined) return 'edge';
  if (isWall(value)) return 'wall';

  const others = moves.filter((other) => other !== move);
  if (others.some((other) => swapCells(move, other))) return 'headOn';
  if (isSegment(value) && !isBeingLeft(state, move.ahead, moves)) {
    return tagOf(value) === move.player ? 'self' : 'snake';
  }
  return others.some((other) => samePoint(move.to, other.to)) ? 'headOn' : null;
}
