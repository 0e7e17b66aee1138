/** What the page says about a sprint of Snake. */
import { CLASSIC_SPEEDS } from '../speeds';
import { SIZES, type SprintChoice } from './sprint-choices';

export function goalLabelOf(goal: SprintChoice['goal']): string {
  return goal === 'all' ? 'Full board' : `${goal} foods`;
}

export function sprintGoalOf({ goal }: SprintChoice): string {
  return goal === 'all'
    ? 'Fill the whole board as fast as you can.'
    : `Eat ${goal} foods as fast as you can.`;
}

/** Such as "25 foods, Medium, Fast, 3 at once". */
export function describeSprint({ goal, size, speed, food }: SprintChoice): string {
  const feast = food === '1' ? [] : [`${food} at once`];
  return [goalLabelOf(goal), SIZES[size].label, CLASSIC_SPEEDS[speed], ...feast].join(', ');
}

/** What its runs are called, which must say which times can be compared. */
export function sprintTitleOf(choice: SprintChoice): string {
  return `Sprint · ${describeSprint(choice)}`;
}
