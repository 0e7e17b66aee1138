/** Puts out one pick-up at a time, and takes it away again. */
import { quietly } from '@engine/pipeline';
import { drawFrom, stream } from '@engine/random';
import { foodsOf, removeFoods } from '../../core/foods';
import { planMove } from '../../core/moves';
import type { Action, Rules } from '../../core/rules';
import { headingOf } from '../../core/snake';
import { spawn } from '../../core/spawning';
import type { SnakeState } from '../../core/state';
import { changeFood } from '../shared/food-cell';
import { PICK_UP, POWERS, type Power } from './things';

export const TICKS_BETWEEN_PICK_UPS = 40;
/** It stays for long enough to cross the board, and for this much longer. */
const SPARE_TICKS = 16;
const SHORTEST_TO_TRIM = 8;
const POWER_STREAM = 11;

/** Asks the rules which powers would change anything. A shield is no use where a wall does no harm. */
function usefulPowers(state: SnakeState, rules: Rules): Power[] {
  const index = state.snakes.findIndex(({ crash }) => !crash);
  const view = rules.view(state);
  const [snake, sight] = [state.snakes[index], view.snakes[index]];
  if (!snake || !sight) return [];
  const intoBody = planMove(view, rules, { ...sight, powers: {} }, headingOf(snake), sight.tail);
  const hasClock = rules.interval(state, rules) !== null;
  const atWall = rules.halt(state, rules, { ...snake, powers: {} }, intoBody, 'edge');
  const isUseful: Record<Power, boolean> = {
    shield: hasClock && atWall.snake.crash !== null,
    slow: hasClock,
    ghost: !intoBody.getsThrough,
    trim: state.snakes.some(({ body }) => body.length >= SHORTEST_TO_TRIM),
  };
  return POWERS.filter((power) => isUseful[power]);
}

const putOut: Action = (state, rules) => {
  const useful = usefulPowers(state, rules);
  if (useful.length === 0) return quietly(state);
  const [power] = drawFrom(stream(state.seed, POWER_STREAM, state.spawned.power ?? 0), useful);
  const ticksLeft = state.settings.width + state.settings.height + SPARE_TICKS;
  return spawn(state, rules, PICK_UP, { power, ticksLeft });
};

export const keepPickUps: Action = (state, rules, earlier) => {
  const [shown] = foodsOf(state, 'power');
  if (!shown) {
    const ticks = ((state.ticksWithoutPickUp ?? 0) + 1) % TICKS_BETWEEN_PICK_UPS;
    const later = { ...state, ticksWithoutPickUp: ticks };
    return ticks === 0 ? putOut(later, rules, earlier) : quietly(later);
  }
  const ticksLeft = (shown.ticksLeft ?? 1) - 1;
  if (ticksLeft > 0) return quietly(changeFood(state, rules, shown, { ...shown, ticksLeft }));
  return {
    state: removeFoods(state, rules, [shown]),
    events: [{ name: 'powerExpired', at: shown.at }],
  };
};
