/** A challenge's date, and a streak's length, in words. */
import { DAY_MS, type Day } from '@app/data/results/day';
import { icu } from '@app/shared/formatting/icu';
import { LOCALE } from '@app/shared/language/locale';

function writer(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  // A day's number is its midnight in UTC, which another zone could read as the day before.
  const format = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: 'UTC' });
  return (day) => format.format(day * DAY_MS);
}

/** "9 Mar" */
export const shortDate = writer({ day: 'numeric', month: 'short' });
/** "9 March 2027" */
export const longDate = writer({ dateStyle: 'long' });
/** "Tuesday, 9 March 2027" */
export const fullDate = writer({ dateStyle: 'full' });
/** "March 2027" */
export const monthName = writer({ month: 'long', year: 'numeric' });
/** "Tuesday" */
export const weekdayName = writer({ weekday: 'long' });
/** "Tue" */
export const shortWeekday = writer({ weekday: 'short' });
/** "T" */
export const narrowWeekday = writer({ weekday: 'narrow' });

export function countOfDays(count: number): string {
  return icu($localize`{count, plural, one {# day} other {# days}}`, { count });
}
