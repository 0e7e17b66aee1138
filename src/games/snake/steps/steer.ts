/** Queues the turns that players ask for, and applies one to each snake per tick. */
import { OPPOSITE, type Direction } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { headingOf, lastMoveOf } from '../body';
import type { Snake, SnakeEvent, SnakeInput, SnakeRule, SnakeState, Turn } from '../state';

const MAX_QUEUED_TURNS = 2;

function isReversal(board: Grid, snake: Snake, direction: Direction): boolean {
  const before = snake.stopped ? lastMoveOf(board, snake) : (snake.turns.at(-1) ?? snake.direction);
  return before === OPPOSITE[direction];
}

/** Whether an input steers a snake anywhere but back on itself. */
export function steers({ board, snakes }: SnakeState, input: SnakeInput): input is Turn {
  if (input.type !== 'turn') return false;
  const snake = snakes[input.player];
  return !!snake && !snake.crash && !isReversal(board, snake, input.direction);
}

function queued(
  { turns, stopped, direction: facing }: Snake,
  direction: Direction,
): Snake['turns'] {
  if (stopped) return [direction];
  const addsNothing = direction === (turns.at(-1) ?? facing) || turns.length >= MAX_QUEUED_TURNS;
  return addsNothing ? turns : [...turns, direction];
}

export function queueTurn(state: SnakeState, input: SnakeInput): SnakeState {
  if (!steers(state, input)) return state;
  const snakes = state.snakes.map((snake, player) =>
    player === input.player ? { ...snake, turns: queued(snake, input.direction) } : snake,
  );
  return { ...state, snakes };
}

export const turn: SnakeRule = (state) => {
  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((snake, player) => {
    const [direction = headingOf(snake), ...turns] = snake.turns;
    if (snake.crash) return snake;
    if (direction !== snake.direction) events.push({ name: 'turned', player, direction });
    return { ...snake, direction, turns };
  });
  return { state: { ...state, snakes }, events };
};
