/** Gives a snake the power that it has picked up, and counts its powers down. */
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { trimTo } from '../../core/body';
import { foodAt } from '../../core/foods';
import { perform, type Action } from '../../core/rules';
import { headOf, ownerOf } from '../../core/snake';
import type { Snake, SnakeEvent, SnakeState } from '../../core/state';
import { isCrossing } from '../shared/overlap';
import { LASTING_POWERS, POWER_TICKS, type ActivePowers, type Power } from './things';

/** Leaves out the powers that have run out, and the member itself when none is left. */
export function withPowers({ powers, ...snake }: Snake, change: ActivePowers): Snake {
  const left = Object.entries({ ...powers, ...change }).filter(([, ticks]) => ticks > 0);
  return left.length > 0 ? { ...snake, powers: Object.fromEntries(left) } : snake;
}

function empower(state: SnakeState, index: number, power: Power): SnakeState {
  const snake = itemAt(state.snakes, index);
  if (power !== 'trim') {
    const stronger = withPowers(snake, { [power]: POWER_TICKS[power] });
    return { ...state, snakes: state.snakes.with(index, stronger) };
  }
  const length = Math.ceil(snake.body.length / 2);
  return {
    ...state,
    board: trimTo(state.board, snake, length),
    snakes: state.snakes.with(index, { ...snake, body: snake.body.slice(0, length) }),
  };
}

/** Every snake of a player gets the power, so a twin has it too. */
function grant(player: number, power: Power, at: Point): Action {
  return (state) => ({
    state: state.snakes.reduce(
      (soFar, snake, index) =>
        ownerOf(snake, index) === player ? empower(soFar, index, power) : soFar,
      state,
    ),
    events: [{ name: 'powerGained', player, at, power }],
  });
}

export const takePickUps: Action = (state, rules) => {
  const grants = state.snakes.flatMap((snake, index) => {
    const food = foodAt(state, headOf(snake));
    return food?.power ? grant(ownerOf(snake, index), food.power, food.at) : [];
  });
  return perform(grants, state, rules);
};

function aTickLater(state: SnakeState, snake: Snake): Snake {
  const { shield = 0, slow = 0, ghost = 0, grace = 0 } = snake.powers ?? {};
  // A ghost stays one until its head is out of the body that it is passing through.
  const isHeld = ghost === 1 && isCrossing(state, headOf(snake));
  const left = {
    shield: shield - 1,
    slow: slow - 1,
    ghost: isHeld ? 1 : ghost - 1,
    grace: grace - 1,
  };
  return withPowers(snake, left);
}

export const countDown: Action = (state) => {
  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((before, index) => {
    if (!before.powers) return before;
    const snake = aTickLater(state, before);
    for (const power of LASTING_POWERS) {
      if (!before.powers[power] || snake.powers?.[power]) continue;
      events.push({ name: 'powerEnded', player: ownerOf(snake, index), at: headOf(snake), power });
    }
    return snake;
  });
  return { state: { ...state, snakes }, events };
};
