/** Dates of the calendar. A day is a date and no span of time, so it has no time zone. */

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A date, as the number of days since 1 January 1970. */
export type Day = number;

/** The date on the player's own calendar at a time. */
export function dayAt(time: number): Day {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY_MS;
}

/** Such as `2027-03-09`. */
export function dateOf(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** The day of a text such as `2027-03-09`, or NaN if the calendar has no such date. */
export function dayOfDate(date: string): Day {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : NaN;
  // Some browsers read 30 February as a day in March.
  return Number.isFinite(day) && dateOf(day) === date ? day : NaN;
}
