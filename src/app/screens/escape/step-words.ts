/** What each of Escape's steps is called, on the arrows and on the letters. */
import type { Step } from '@games/escape/steps';

export type Heading = Exclude<Step, 'wait'>;

export const STEP_LABELS: Readonly<Record<Heading, string>> = {
  up: $localize`Step up`,
  left: $localize`Step left`,
  down: $localize`Step down`,
  right: $localize`Step right`,
  upLeft: $localize`Step up and left`,
  upRight: $localize`Step up and right`,
  downLeft: $localize`Step down and left`,
  downRight: $localize`Step down and right`,
};

export const LEFT_HAND_LABELS: Readonly<Record<Heading, string>> = {
  up: $localize`Step up, left hand`,
  left: $localize`Step left, left hand`,
  down: $localize`Step down, left hand`,
  right: $localize`Step right, left hand`,
  upLeft: $localize`Step up and left, left hand`,
  upRight: $localize`Step up and right, left hand`,
  downLeft: $localize`Step down and left, left hand`,
  downRight: $localize`Step down and right, left hand`,
};
