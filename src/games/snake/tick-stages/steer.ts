/** Queues the turns that players ask for, and applies one to each snake per tick. */
import { OPPOSITE, type Direction } from '@engine/geometry';
import type { Action, Rules, Rulings } from '../core/rules';
import { headingOf, headOf, ownerOf } from '../core/snake';
import type { Snake, SnakeEvent, SnakeInput, SnakeState, Turn } from '../core/state';

const MAX_QUEUED_TURNS = 2;

/** The way that a snake will be going once it has made every turn that it has queued. */
function finalHeading({ turns, forced, direction }: Snake): Direction | null {
  return turns.at(-1) ?? forced ?? direction;
}

/** The core's ruling on a key: a snake ignores only one that would reverse it. */
export const reverses: Rulings['refuses'] = ({ board }, rules, snake, way) =>
  snake.stopped
    ? way === rules.wayBack(board, headOf(snake), snake.body.length)
    : finalHeading(snake) === OPPOSITE[way];

/** The way that a key sends a snake. */
export function wayFor({ isMirrored }: Pick<Snake, 'isMirrored'>, key: Direction): Direction {
  return isMirrored ? OPPOSITE[key] : key;
}

/** Tests whether the snake at an index takes a turn: it is that player's, alive, and does not refuse. */
function obeying(state: SnakeState, rules: Rules, { player, direction }: Turn) {
  return (snake: Snake, index: number): boolean =>
    ownerOf(snake, index) === player &&
    !snake.crash &&
    !rules.refuses(state, rules, snake, wayFor(snake, direction));
}

/** Whether some snake takes an input as a turn. */
export function steers(state: SnakeState, rules: Rules, input: SnakeInput): boolean {
  return input.type === 'turn' && state.snakes.some(obeying(state, rules, input));
}

/** A stopped snake keeps only the latest turn. A moving one ignores a repeat, and a third turn. */
function withTurn(snake: Snake, direction: Direction): Snake {
  if (snake.stopped) return { ...snake, turns: [direction] };
  const isIgnored = direction === finalHeading(snake) || snake.turns.length >= MAX_QUEUED_TURNS;
  return isIgnored ? snake : { ...snake, turns: [...snake.turns, direction] };
}

export function queueTurn(state: SnakeState, rules: Rules, input: SnakeInput): SnakeState {
  if (input.type !== 'turn') return state;
  const obeys = obeying(state, rules, input);
  const snakes = state.snakes.map((snake, index) =>
    obeys(snake, index) ? withTurn(snake, wayFor(snake, input.direction)) : snake,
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
