/** For mechanics in which an obstacle can stop a snake without killing it. */
import type { Rulings } from '../../core/rules';
import { headOf } from '../../core/snake';

declare module '../../core/state' {
  interface SnakeEvents {
    blocked: ByPlayer;
  }
}

export const stop: Rulings['halt'] = ({ board }, rules, snake, move) => {
  // A queued turn was checked against the move that has just failed, and may now be a reversal.
  const back = rules.wayBack(board, headOf(snake), snake.body.length);
  return {
    snake: { ...snake, turns: snake.turns.filter((turn) => turn !== back), stopped: true },
    events: snake.stopped ? [] : [{ name: 'blocked', player: move.snake.owner, at: move.ahead }],
  };
};
