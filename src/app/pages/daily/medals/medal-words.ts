/** What is said about medals. */
import type { Medal, Target } from '@app/catalogue/daily/medals';
import { counted } from '@app/shared/formatting/counted';

export const MEDAL_WON: Readonly<Record<Medal, string>> = {
  bronze: 'Bronze medal!',
  silver: 'Silver medal!',
  gold: 'Gold medal!',
};

const TAKES: Readonly<Record<Medal, (points: string) => string>> = {
  bronze: (points) => `Bronze takes ${points}.`,
  silver: (points) => `Silver takes ${points}.`,
  gold: (points) => `Gold takes ${points}.`,
};

export function describeTarget({ medal, points }: Target, isWon: boolean): string {
  const takes = TAKES[medal](counted(points, 'point'));
  return isWon ? `${takes} You have won it.` : takes;
}

const SCORED: Readonly<Record<Medal | 'none', (points: string) => string>> = {
  none: (points) => `${points}.`,
  bronze: (points) => `Bronze with ${points}.`,
  silver: (points) => `Silver with ${points}.`,
  gold: (points) => `Gold with ${points}.`,
};

export function describeScore(score: number, medal: Medal | undefined): string {
  return SCORED[medal ?? 'none'](counted(score, 'point'));
}
