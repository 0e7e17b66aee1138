/** What is said about medals. */
import type { Medal, Target } from '@app/catalogue/daily/medals';
import { icu } from '@app/shared/formatting/icu';

export const MEDAL_WON: Readonly<Record<Medal, string>> = {
  bronze: $localize`Bronze medal!`,
  silver: $localize`Silver medal!`,
  gold: $localize`Gold medal!`,
};

const TAKES: Readonly<Record<Medal, string>> = {
  bronze: $localize`Bronze takes {count, plural, one {# point} other {# points}}.`,
  silver: $localize`Silver takes {count, plural, one {# point} other {# points}}.`,
  gold: $localize`Gold takes {count, plural, one {# point} other {# points}}.`,
};

export function describeTarget({ medal, points }: Target, isWon: boolean): string {
  const takes = icu(TAKES[medal], { count: points });
  return isWon ? `${takes} ${$localize`:medal|:You have won it.`}` : takes;
}

const SCORED: Readonly<Record<Medal | 'none', string>> = {
  none: $localize`{count, plural, one {# point} other {# points}}.`,
  bronze: $localize`Bronze with {count, plural, one {# point} other {# points}}.`,
  silver: $localize`Silver with {count, plural, one {# point} other {# points}}.`,
  gold: $localize`Gold with {count, plural, one {# point} other {# points}}.`,
};

export function describeScore(score: number, medal: Medal | undefined): string {
  return icu(SCORED[medal ?? 'none'], { count: score });
}
