/** What a sprint of Snake can be, and the settings and marks that follow from a choice. */
import { choiceParam, normalisedQuery, type ValuesOf } from '@app/shared/address/param';
import type { Size } from '@engine/geometry';
import { range } from '@engine/lists';
import { CLASSIC, CLASSIC_TICKS } from '@games/snake/presets';
import type { SnakeSettings } from '@games/snake/settings';

export const GOALS = ['25', '50', '100', 'all'] as const;
export const FOOD_COUNTS = ['1', '3', '5'] as const;
export const SIZES = {
  small: { width: 10, height: 9, label: $localize`:size|:Small` },
  medium: { width: 17, height: 15, label: $localize`:size|:Medium` },
  large: { width: 24, height: 21, label: $localize`:size|:Large` },
} as const;
export const SIZE_NAMES = ['small', 'medium', 'large'] as const;

export const SPRINT_PARAMS = {
  goal: choiceParam(GOALS, '25'),
  size: choiceParam(SIZE_NAMES, 'medium'),
  speed: choiceParam(['slow', 'normal', 'fast', 'insane'], 'normal'),
  food: choiceParam(FOOD_COUNTS, '1'),
};

export type SprintChoice = Readonly<ValuesOf<typeof SPRINT_PARAMS>>;

const SPLITS = 5;

/** The snake starts on one cell, and each food fills another. */
export function foodsToFill({ width, height }: Size): number {
  return width * height - 1;
}

export function foodsToEat({ goal, size }: SprintChoice): number {
  return goal === 'all' ? foodsToFill(SIZES[size]) : Number(goal);
}

export function fitsItsBoard(choice: SprintChoice): boolean {
  return foodsToEat(choice) <= foodsToFill(SIZES[choice.size]);
}

/** A split is taken at each fifth of the way. */
export function marksOf(choice: SprintChoice): number[] {
  return range(SPLITS).map((index) => Math.round((foodsToEat(choice) * (index + 1)) / SPLITS));
}

/** The key of its records, such as `sprint?size=small`. */
export function sprintKeyOf(choice: SprintChoice): string {
  return `sprint?${normalisedQuery(SPRINT_PARAMS, choice)}`;
}

export function sprintSettingsOf(choice: SprintChoice): SnakeSettings {
  const { width, height } = SIZES[choice.size];
  return {
    ...CLASSIC,
    width,
    height,
    tick: CLASSIC_TICKS[choice.speed],
    food: Number(choice.food),
    goal: foodsToEat(choice),
    stopwatch: true,
  };
}
