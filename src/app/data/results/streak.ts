/**
 * Streaks of daily challenges. Earlier releases went by the date in UTC, so a player west of
 * Greenwich may hold a score for tomorrow, and one east of it may have had a date skipped.
 */
import { daysScoredOnTime, wasScoredOnTime } from './daily-bests';
import { dateOf, type Day } from './day';
import type { Bests } from './personal-results';

// These marks are kept among the bests, so that they are merged and backed up with the scores.
const HAS_LOCAL_DAYS = 'daily-local';
const excusedKeyOf = (day: Day): string => `daily-excused/${dateOf(day)}`;

/** The days in a row with a score, back from one. An excused day neither counts nor ends them. */
export function streakUpTo(bests: Bests, last: Day): number {
  let days = 0;
  for (let day = last; wasScoredOnTime(bests, day) || bests[excusedKeyOf(day)]; day--) {
    if (wasScoredOnTime(bests, day)) days++;
  }
  return days;
}

/** The most days in a row that ever had a score. */
export function longestStreak(bests: Bests): number {
  return daysScoredOnTime(bests)
    .filter((day) => !wasScoredOnTime(bests, day + 1))
    .reduce((most, day) => Math.max(most, streakUpTo(bests, day)), 0);
}

/** The streak that is alive. Until today is over, one that ends yesterday still counts. */
export function streakOn(bests: Bests, today: Day): number {
  return Math.max(...[today - 1, today, today + 1].map((last) => streakUpTo(bests, last)));
}

/**
 * The marks that carry a streak over from UTC days, until they are stored with the first run of a
 * local day. East of Greenwich a morning's score went to the date before, so the date after the last
 * score is excused.
 */
export function changeOverMarks(bests: Bests, today: Day, isEast = isEastOfGreenwich()): Bests {
  if (bests[HAS_LOCAL_DAYS]) return {};
  const last = [today, today - 1, today - 2].find((day) => wasScoredOnTime(bests, day)) ?? today;
  return { [HAS_LOCAL_DAYS]: 1, ...(isEast && last < today && { [excusedKeyOf(last + 1)]: 1 }) };
}

/** The bests from which to count a streak, whether or not the change-over has been stored yet. */
export function withChangeOver(bests: Bests, today: Day): Bests {
  return { ...bests, ...changeOverMarks(bests, today) };
}

function isEastOfGreenwich(): boolean {
  return new Date().getTimezoneOffset() < 0;
}
