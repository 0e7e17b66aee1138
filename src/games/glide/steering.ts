/** Queues the players' turns, and applies each once the head is far enough from the last corner. */
import { OPPOSITE, type Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { distance, headOf } from './body';
import {
  SNAKE_WIDTH,
  type GlideEvent,
  type GlideInput,
  type GlideState,
  type GlideStep,
  type Snake,
} from './model';

const MAX_QUEUED_TURNS = 2;
/** Turns one width apart make the tightest U-turn whose sides touch and do not overlap. */
const TURN_SPACING = SNAKE_WIDTH;

export function queueTurn(state: GlideState, { player, direction }: GlideInput): GlideState {
  const snake = state.snakes[player];
  if (!snake || !canQueue(snake, direction)) return state;
  const turns = [...snake.turns, direction];
  return { ...state, snakes: state.snakes.with(player, { ...snake, turns }) };
}

/** Records a corner at the head of each snake that may take its next turn. */
export function applyQueuedTurns(state: GlideState): GlideStep {
  const events: GlideEvent[] = [];
  const snakes = state.snakes.map((snake, player) => {
    const [direction, ...turns] = snake.turns;
    if (!direction || !canTurn(snake)) return snake;
    events.push({ name: 'turned', player, direction });
    return { ...snake, direction, turns, spine: [headOf(snake), ...snake.spine] };
  });
  return { state: { ...state, snakes }, events };
}

function canQueue({ turns, direction }: Snake, next: Direction): boolean {
  const last = turns.at(-1) ?? direction;
  return turns.length < MAX_QUEUED_TURNS && next !== last && next !== OPPOSITE[last];
}

function canTurn(snake: Snake): boolean {
  return !snake.crash && distance(headOf(snake), itemAt(snake.spine, 1)) >= TURN_SPACING;
}
