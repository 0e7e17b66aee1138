/** A challenge's date in words. */
import { DAY_MS, type Day } from '@app/data/results/day';

function writer(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  // A day's number is its midnight in UTC, which another zone could read as the day before.
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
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
