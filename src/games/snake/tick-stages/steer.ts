/** Queues the turns that players ask for, and applies one to each snake per tick. */
import { OPPOSITE, type Direction } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { lastMoveOf } from '../core/body';
import type { Action } from '../core/rules';
import { headingOf, ownerOf } from '../core/snake';
import type { Snake, SnakeEvent, SnakeInput, SnakeState, Turn } from '../core/state';

const MAX_QUEUED_TURNS = 2;

/** The way that a snake will be going once it has made every turn that it has queued. */
function finalHeading({ turns, forced, direction }: Snake): Direction | null {
  return turns.at(-1) ?? forced ?? direction;
}

/** Whether the snake at an index takes a turn: it is that player's, alive, and not reversing. */
function obeys(board: Grid, snake: Snake, index: number, { player, direction }: Turn): boolean {
  if (ownerOf(snake, index) !== player || snake.crash) return false;
  return (snake.stopped ? lastMoveOf(board, snake) : finalHeading(snake)) !== OPPOSITE[direction];
}

/** Whether an input steers a snake anywhere but back on itself. */
export function steers({ board, snakes }: SnakeState, input: SnakeInput): boolean {
  return input.type === 'turn' && snakes.some((snake, index) => obeys(board, snake, index, input));
}

/** A stopped snake keeps only the latest turn. A moving one ignores a repeat, and a third turn. */
function withTurn(snake: Snake, direction: Direction): Snake {
  if (snake.stopped) return { ...snake, turns: [direction] };
  const isIgnored = direction === finalHeading(snake) || snake.turns.length >= MAX_QUEUED_TURNS;
  return isIgnored ? snake : { ...snake, turns: [...snake.turns, direction] };
}

export function queueTurn(state: SnakeState, input: SnakeInput): SnakeState {
  if (input.type !== 'turn') return state;
  const snakes = state.snakes.map((snake, index) =>
    obeys(state.board, snake, index, input) ? withTurn(snake, input.direction) : snake,
  );
  return { ...state, snakes };
}

/** Forces a snake's next move. Queued turns that would then repeat or reverse it are dropped. */
export function withForcedMove(snake: Snake, forced: Direction): Snake {
  return snake.turns.reduce<Snake>(
    (kept, turn) => (finalHeading(kept) === OPPOSITE[turn] ? kept : withTurn(kept, turn)),
    { ...snake, forced, turns: [] },
  );
}

function turned(snake: Snake): Snake {
  if (snake.forced) {
    const { forced, ...free } = snake;
    return { ...free, direction: forced };
  }
  const [direction = headingOf(snake), ...turns] = snake.turns;
  return { ...snake, direction, turns };
}

export const steer: Action = (state) => {
  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((before, index) => {
    if (before.crash || before.resting) return before;
    const snake = turned(before);
    if (snake.direction !== before.direction) {
      events.push({ name: 'turned', player: ownerOf(snake, index), direction: headingOf(snake) });
    }
    return snake;
  });
  return { state: { ...state, snakes }, events };
};
