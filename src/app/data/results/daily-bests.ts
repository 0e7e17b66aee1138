/** Where the scores of the daily challenges are kept among the personal bests. */
import { dateOf, dayOfDate, type Day } from './day';
import type { Bests } from './personal-results';

const ON_TIME = 'daily/';
const LATE = 'daily-late/';

/** The key for runs that were begun on the challenge's own day, such as `daily/2027-03-09`. */
export function bestKeyOf(day: Day): string {
  return ON_TIME + dateOf(day);
}

/** The key for runs that were begun after the day, which count for no streak. */
export function lateKeyOf(day: Day): string {
  return LATE + dateOf(day);
}

/** A challenge's best score, whenever it was played. */
export function bestOn(bests: Bests, day: Day): number {
  return Math.max(bests[bestKeyOf(day)] ?? 0, bests[lateKeyOf(day)] ?? 0);
}

export function wasScoredOnTime(bests: Bests, day: Day): boolean {
  return (bests[bestKeyOf(day)] ?? 0) > 0;
}

/** Every day whose challenge had a score on the day itself. */
export function daysScoredOnTime(bests: Bests): Day[] {
  return Object.keys(bests)
    .filter((key) => key.startsWith(ON_TIME))
    .map((key) => dayOfDate(key.slice(ON_TIME.length)))
    .filter((day) => Number.isFinite(day) && wasScoredOnTime(bests, day));
}
