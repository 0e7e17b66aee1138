/** Months of the calendar, each known by its first day. */
import { FIRST_DAY } from '@app/catalogue/daily/draw';
import { DAY_MS, type Day } from '@app/data/results/day';
import { range } from '@engine/lists';

export const WEEK = 7;
/** 5 January 1970. */
export const A_MONDAY: Day = 4;

/** The first day of a day's month, or of one so many months later. */
export function monthOf(day: Day, later = 0): Day {
  const date = new Date(day * DAY_MS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / DAY_MS;
}

export function numberInMonth(day: Day): number {
  return day - monthOf(day) + 1;
}

/** A month's weeks from Monday to Sunday, with null for the days of other months. */
export function weeksOf(month: Day): (Day | null)[][] {
  const monday = A_MONDAY + Math.floor((month - A_MONDAY) / WEEK) * WEEK;
  return range(Math.ceil((monthOf(month, 1) - monday) / WEEK)).map((week) =>
    range(WEEK)
      .map((weekday) => monday + week * WEEK + weekday)
      .map((day) => (monthOf(day) === month ? day : null)),
  );
}

/** The same day of another month, or that month's last. */
export function monthsLater(day: Day, months: number): Day {
  return Math.min(monthOf(day, months) + numberInMonth(day), monthOf(day, months + 1)) - 1;
}

/** The nearest day that can be played. */
export function withinCalendar(day: Day, today: Day): Day {
  return Math.min(today, Math.max(FIRST_DAY, day));
}

/** Where a key leads from a day, if anywhere. Left and Right go by the way that the weeks run. */
export function dayAfterKey(key: string, day: Day, runsLeftwards = false): Day | undefined {
  const right = runsLeftwards ? -1 : 1;
  const targets: Readonly<Record<string, Day>> = {
    ArrowLeft: day - right,
    ArrowRight: day + right,
    ArrowUp: day - WEEK,
    ArrowDown: day + WEEK,
    Home: monthOf(day),
    End: monthOf(day, 1) - 1,
    PageUp: monthsLater(day, -1),
    PageDown: monthsLater(day, 1),
  };
  return targets[key];
}
