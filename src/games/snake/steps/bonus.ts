/** The bonus that follows every third food, and its countdown where it is timed. */
import { quietly } from '@engine/pipeline';
import { foodsOf, removeFoods } from '../foods';
import type { SnakeSettings } from '../settings';
import { spawn } from '../spawning';
import type { SnakeRule } from '../state';
import { foodsEatenIn } from './eat';

const FOODS_PER_BONUS = 3;

/** How many ticks a timed bonus lasts: enough to cross the board. */
export function bonusTicks({ width, height }: SnakeSettings): number {
  return width + height;
}

export const countDownBonus: SnakeRule = (state) => {
  const [bonus] = foodsOf(state, 'bonus');
  if (bonus?.ticksLeft === undefined) return quietly(state);
  const ticksLeft = bonus.ticksLeft - 1;
  if (ticksLeft === 0) {
    return { state: removeFoods(state, [bonus]), events: [{ name: 'bonusExpired', at: bonus.at }] };
  }
  const foods = state.foods.map((food) => (food === bonus ? { ...bonus, ticksLeft } : food));
  return quietly({ ...state, foods });
};

export const offerBonus: SnakeRule = (state, earlier) => {
  const { settings, eaten } = state;
  const isDue = eaten % FOODS_PER_BONUS < foodsEatenIn(earlier);
  if (settings.bonus === 'off' || !isDue) return quietly(state);
  const timing = settings.bonus === 'timed' ? { ticksLeft: bonusTicks(settings) } : {};
  return spawn(removeFoods(state, foodsOf(state, 'bonus')), 'bonus', timing);
};
