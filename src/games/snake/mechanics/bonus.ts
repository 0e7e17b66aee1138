/** The bonus: an extra food worth three points, which follows every third ordinary one. */
import type { Point } from '@engine/geometry';
import { quietly } from '@engine/pipeline';
import { occupantKind } from '../core/cell';
import { foodsEatenIn, foodsOf, removeFoods } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { choice, valueIn } from '../core/setting';
import { spawn } from '../core/spawning';
import type { Edible } from '../core/things';

declare module '../core/state' {
  interface FoodKinds {
    bonus: true;
  }
  interface SnakeEvents {
    bonusExpired: { at: Point };
  }
}

const TIMING = choice('bonus', ['off', 'lasting', 'timed']);
const FOODS_PER_BONUS = 3;

export const BONUS: Edible = {
  kind: 'bonus',
  cell: occupantKind(5),
  stream: 1,
  points: 3,
  growth: 1,
};

const countDown: Action = (state, rules) => {
  const [shown] = foodsOf(state, 'bonus');
  if (shown?.ticksLeft === undefined) return quietly(state);
  const ticksLeft = shown.ticksLeft - 1;
  if (ticksLeft === 0) {
    const events = [{ name: 'bonusExpired', at: shown.at } as const];
    return { state: removeFoods(state, rules, [shown]), events };
  }
  const foods = state.foods.map((food) => (food === shown ? { ...shown, ticksLeft } : food));
  return quietly({ ...state, foods });
};

/** A new bonus replaces the last. A timed one lasts long enough to cross the board. */
const offerBonus: Action = (state, rules, earlier) => {
  const { settings, eaten } = state;
  // Several snakes may eat in one tick, so the count can jump past a multiple of three.
  const isDue = eaten % FOODS_PER_BONUS < foodsEatenIn(earlier);
  if (!isDue) return quietly(state);
  const isTimed = valueIn(settings, TIMING) === 'timed';
  const details = isTimed ? { ticksLeft: settings.width + settings.height } : {};
  return spawn(removeFoods(state, rules, foodsOf(state, 'bonus')), rules, BONUS, details);
};

export const bonus = defineMechanic({
  setting: TIMING,
  usual: 'timed',
  things: [BONUS],
  suitsAutopilot: true,
  actions: () => ({ before: { restock: countDown }, after: { restock: offerBonus } }),
});
