/** Scores whatever the heads have landed on, and takes it off the board. */
import { quietly } from '@engine/pipeline';
import { headOf } from '../body';
import { foodAt, POINTS, removeFoods } from '../foods';
import type { SnakeEvent, SnakeRule } from '../state';

/** How many ordinary foods were eaten in this tick. */
export function foodsEatenIn(events: readonly SnakeEvent[]): number {
  return events.filter(({ name }) => name === 'foodEaten').length;
}

export const eat: SnakeRule = (state) => {
  const meals = state.snakes.map((snake) => foodAt(state, headOf(snake)));
  const eaten = meals.filter((food) => food !== undefined);
  if (eaten.length === 0) return quietly(state);

  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((snake, player) => {
    const food = meals[player];
    if (!food) return snake;
    const points = POINTS[food.kind];
    events.push({ name: `${food.kind}Eaten`, player, at: food.at, points });
    return { ...snake, score: Math.max(0, snake.score + points) };
  });
  return {
    state: { ...removeFoods(state, eaten), snakes, eaten: state.eaten + foodsEatenIn(events) },
    events,
  };
};
