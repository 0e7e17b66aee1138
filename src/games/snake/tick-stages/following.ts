/**
 * The `move` stage from version 2 on. A head may follow a tail, whose snake may crash in that very
 * tick and so not leave. No cell then ends up in two snakes.
 */
import { samePoint } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { amendSegment, segmentKind } from '../core/body';
import { obstacleOf } from '../core/moves';
import type { Action, Move } from '../core/rules';
import { livingHeads, tailOf } from '../core/snake';
import type { Snake, SnakeState } from '../core/state';
import { moveSnakes } from './move';

/** A snake that is only a head has no tail to give up. If it crashes, so does its follower. */
const obstacleOrStuckHead: typeof obstacleOf = (view, rules, move, moves) => {
  const followed = ({ ahead }: Move): Move | undefined =>
    moves.find(({ snake }) => snake.length === 1 && samePoint(snake.head, ahead));
  // A set, because heads can follow each other in a ring. The loop visits what it adds.
  const chain = new Set([move]);
  for (const link of chain) {
    const obstacle = obstacleOf(view, rules, link, moves);
    if (obstacle) return link === move ? obstacle : 'snake';
    chain.add(followed(link) ?? link);
  }
  return null;
};

/** The follower did nothing wrong, so the crashed snake gives up the cell. */
function yieldTail(state: SnakeState, snake: Snake, index: number): SnakeState {
  const isEntered =
    snake.crash && livingHeads(state).some((head) => samePoint(head, tailOf(snake)));
  if (!isEntered) return state;
  const body = snake.body.slice(0, -1);
  const kind = segmentKind(body.length - 1, body.length);
  return {
    ...state,
    board: amendSegment(state.board, itemAt(body, -1), { kind }),
    snakes: state.snakes.with(index, { ...snake, body }),
  };
}

export const moveWithoutOverlap: Action = (before, rules) => {
  const { state, events } = moveSnakes(before, rules, obstacleOrStuckHead);
  return { state: state.snakes.reduce(yieldTail, state), events };
};
