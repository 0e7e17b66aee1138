/** Scores whatever the heads have landed on, and takes it off the board. */
import { quietly } from '@engine/pipeline';
import { edibleOf, foodAt, foodsEatenIn, removeFoods } from '../core/foods';
import type { Action } from '../core/rules';
import { headOf, ownerOf } from '../core/snake';
import type { SnakeEvent } from '../core/state';

export const eat: Action = (state, rules) => {
  const meals = state.snakes.map((snake) => foodAt(state, headOf(snake)));
  const foods = meals.filter((food) => food !== undefined);
  if (foods.length === 0) return quietly(state);

  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map((snake, index) => {
    const food = meals[index];
    if (!food) return snake;
    const { points } = edibleOf(rules, food);
    events.push({ name: `${food.kind}Eaten`, player: ownerOf(snake, index), at: food.at, points });
    return { ...snake, score: Math.max(0, snake.score + points) };
  });
  const eaten = state.eaten + foodsEatenIn(events);
  return { state: { ...removeFoods(state, rules, foods), snakes, eaten }, events };
};
