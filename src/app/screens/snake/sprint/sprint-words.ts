/** What the page says about a sprint of Snake. */
import { icu } from '@app/shared/formatting/icu';
import { CLASSIC_SPEEDS } from '../speeds';
import { SIZES, type SprintChoice } from './sprint-choices';

export function goalLabelOf(goal: SprintChoice['goal']): string {
  return goal === 'all'
    ? $localize`Full board`
    : icu($localize`{count, plural, one {# food} other {# foods}}`, { count: Number(goal) });
}

export function sprintGoalOf({ goal }: SprintChoice): string {
  return goal === 'all'
    ? $localize`Fill the whole board as fast as you can.`
    : icu($localize`Eat {count, plural, one {# food} other {# foods}} as fast as you can.`, {
        count: Number(goal),
      });
}

/** Such as "25 foods, Medium, Fast, 3 at once". */
export function describeSprint({ goal, size, speed, food }: SprintChoice): string {
  const parts = { goal: goalLabelOf(goal), size: SIZES[size].label, speed: CLASSIC_SPEEDS[speed] };
  const message =
    food === '1'
      ? $localize`{goal}, {size}, {speed}`
      : $localize`{goal}, {size}, {speed}, {foods, plural, one {# at once} other {# at once}}`;
  return icu(message, { ...parts, foods: Number(food) });
}

/** What its runs are called, which must say which times can be compared. */
export function sprintTitleOf(choice: SprintChoice): string {
  return [$localize`Sprint`, describeSprint(choice)].join(' · ');
}
