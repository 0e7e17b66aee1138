/** UTC days, and the record of the challenges played on them. */
import type { Bests } from './personal-results';

export const DAY_MS = 24 * 60 * 60 * 1000;

const KEY_START = 'daily/';

/** Whole days since 1 January 1970, in UTC. */
export type Day = number;

export function dayAt(time: number): Day {
  return Math.floor(time / DAY_MS);
}

/** The key of a day's best among the personal bests, such as `daily/2027-03-09`. */
export function bestKeyOf(day: Day): string {
  return `${KEY_START}${new Date(day * DAY_MS).toISOString().slice(0, 'YYYY-MM-DD'.length)}`;
}

export function bestOn(bests: Bests, day: Day): number {
  return bests[bestKeyOf(day)] ?? 0;
}

/** The most days in a row that ever had a score. */
export function longestStreak(bests: Bests): number {
  const days = Object.keys(bests)
    .filter((key) => key.startsWith(KEY_START))
    .map((key) => dayAt(Date.parse(key.slice(KEY_START.length))))
    .filter(Number.isFinite);
  const lastDays = days.filter((day) => bestOn(bests, day + 1) === 0);
  return lastDays.reduce((most, day) => Math.max(most, streakOn(bests, day)), 0);
}

/** The days in a row with a score. Until today is over, a streak that ends yesterday still counts. */
export function streakOn(bests: Bests, today: Day): number {
  const last = bestOn(bests, today) > 0 ? today : today - 1;
  let days = 0;
  while (bestOn(bests, last - days) > 0) days++;
  return days;
}
