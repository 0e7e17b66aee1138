/** Moves all snakes at once. One that meets an obstacle stays whole where it is. */
import { itemAt } from '@engine/lists';
import { placeHead, vacate } from '../core/body';
import { growthFrom } from '../core/foods';
import { obstacleOf, planMove } from '../core/moves';
import { perform, type Action, type Move, type Rules, type Rulings } from '../core/rules';
import { headingOf, headOf, ownerOf } from '../core/snake';
import type { Snake, SnakeEvent, SnakeState, SnakeStep } from '../core/state';
import { withForcedMove } from './steer';

const COLLISION_EVENTS = {
  edge: 'wallCollision',
  wall: 'wallCollision',
  self: 'selfCollision',
  snake: 'snakeCollision',
  headOn: 'snakeCollision',
} as const;

/** A snake before and after a move that nothing stopped. */
interface Advance {
  readonly move: Move;
  readonly before: Snake;
  readonly after: Snake;
}

/** The core's ruling on an obstacle: it is fatal. */
export const crash: Rulings['halt'] = (_state, _rules, snake, move, obstacle) => ({
  snake: { ...snake, turns: [], crash: obstacle },
  events: [{ name: COLLISION_EVENTS[obstacle], player: move.snake.owner, at: move.ahead }],
});

/** The core's ruling on something deadly that comes to a head. */
export const strike: Rulings['strike'] = (state, _rules, index, cause) => {
  const snake = itemAt(state.snakes, index);
  return {
    state: { ...state, snakes: state.snakes.with(index, { ...snake, turns: [], crash: cause }) },
    events: [{ name: 'struck', player: ownerOf(snake, index), at: headOf(snake), cause }],
  };
};

function advanced(snake: Snake, rules: Rules, { to, food, forced }: Move): Snake {
  const toGrow = snake.toGrow + growthFrom(rules, food);
  const body = [to].concat(toGrow > 0 ? snake.body : snake.body.slice(0, -1));
  const moved = { ...snake, body, toGrow: Math.max(0, toGrow - 1), stopped: false };
  return forced ? withForcedMove(moved, forced) : moved;
}

function rested(snake: Snake): Snake {
  const { resting, ...ready } = snake;
  return resting ? ready : snake;
}

/** Every tail leaves before any head arrives, since a head may follow a tail closely. */
function redrawn({ board }: SnakeState, advances: readonly Advance[]): SnakeState['board'] {
  const vacated = advances.reduce(
    (drawn, { before, after }) => vacate(drawn, before, after.body.length - 1),
    board,
  );
  return advances.reduce(
    (drawn, { move, after }) => placeHead(drawn, after, move.snake.owner),
    vacated,
  );
}

/** Moves every snake that `findObstacle` finds nothing in the way of. */
export function moveSnakes(
  state: SnakeState,
  rules: Rules,
  findObstacle: typeof obstacleOf,
): SnakeStep {
  const view = rules.view(state);
  const moves = view.snakes
    .filter(({ crash, resting }) => !crash && !resting)
    .map((snake) => planMove(view, rules, snake, headingOf(snake)));

  const events: SnakeEvent[] = [];
  const advances: Advance[] = [];
  const snakes = state.snakes.map((before, index) => {
    const own = moves.find(({ snake }) => snake === itemAt(view.snakes, index));
    if (!own) return rested(before);
    const obstacle = findObstacle(view, rules, own, moves);
    if (obstacle) {
      const halt = rules.halt(state, rules, before, own, obstacle);
      events.push(...halt.events);
      return halt.snake;
    }
    const after = advanced(before, rules, own);
    advances.push({ move: own, before, after });
    return after;
  });

  const effects = advances.flatMap((advance) => advance.move.effects);
  const affected = perform(effects, { ...state, board: redrawn(state, advances), snakes }, rules);
  return { state: affected.state, events: [...events, ...affected.events] };
}

/** Version 1: a head may be drawn over the tail of a snake that crashes in the same tick. */
export const move: Action = (state, rules) => moveSnakes(state, rules, obstacleOf);
