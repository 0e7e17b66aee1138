/** Moves all snakes at once. One that meets an obstacle stays whole where it is. */
import { OPPOSITE } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { lastMoveOf, placeHead, vacate } from '../body';
import type { Obstacle, Snake, SnakeEvent, SnakeRule, SnakeState } from '../state';
import { obstacleOf, planMoves, type Move } from './collisions';

const COLLISION_EVENTS = {
  edge: 'wallCollision',
  wall: 'wallCollision',
  self: 'selfCollision',
  snake: 'snakeCollision',
  headOn: 'snakeCollision',
} as const;

/** How many of the present segments stay on the board. */
function keptBy({ snake, toGrow }: Move): number {
  return snake.body.length - (toGrow > 0 ? 0 : 1);
}

function advanced(move: Move): Snake {
  const body = [move.to].concat(move.snake.body.slice(0, keptBy(move)));
  return { ...move.snake, body, toGrow: Math.max(0, move.toGrow - 1), stopped: false };
}

function halted({ settings, board }: SnakeState, { snake }: Move, obstacle: Obstacle): Snake {
  if (settings.crash === 'die') return { ...snake, turns: [], crash: obstacle };
  // A queued turn was checked against the move that failed, so it is checked again.
  const back = OPPOSITE[lastMoveOf(board, snake)];
  return { ...snake, turns: snake.turns.filter((turn) => turn !== back), stopped: true };
}

function haltEvents({ settings }: SnakeState, move: Move, obstacle: Obstacle): SnakeEvent[] {
  const where = { player: move.player, at: move.ahead };
  if (settings.crash === 'die') return [{ name: COLLISION_EVENTS[obstacle], ...where }];
  return move.snake.stopped ? [] : [{ name: 'blocked', ...where }];
}

export const move: SnakeRule = (state) => {
  const moves = planMoves(state);
  const snakes = [...state.snakes];
  const events: SnakeEvent[] = [];
  const clear: Move[] = [];
  for (const planned of moves) {
    const obstacle = obstacleOf(state, planned, moves);
    snakes[planned.player] = obstacle ? halted(state, planned, obstacle) : advanced(planned);
    if (obstacle) events.push(...haltEvents(state, planned, obstacle));
    else clear.push(planned);
  }

  // Every tail leaves before any head arrives, since a head may follow a tail closely.
  let { board } = state;
  for (const planned of clear) board = vacate(board, planned.snake, keptBy(planned));
  for (const { player } of clear) board = placeHead(board, itemAt(snakes, player), player);
  return { state: { ...state, board, snakes }, events };
};
