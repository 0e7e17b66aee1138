/** Reads the date in a challenge's address. */
import { FIRST_DAY } from '@app/catalogue/daily/draw';
import { dateOf, dayOfDate, type Day } from '@app/data/results/day';
import { isolate } from '@app/shared/language/isolate';
import { longDate } from '../common/daily/day-words';

/** A longer text is cut short where it is quoted. */
const MOST_QUOTED = 40;

export type AskedDay =
  | { readonly day: Day; readonly problem?: undefined }
  | { readonly day?: undefined; readonly problem: string };

/** An address with no date asks for today. */
export function askedDay(date: string | null, today: Day): AskedDay {
  if (date === null) return { day: today };
  const day = dayOfDate(date);
  if (Number.isNaN(day)) {
    const quoted = date.length > MOST_QUOTED ? `${date.slice(0, MOST_QUOTED)}…` : date;
    return {
      problem: $localize`“${isolate(quoted)}:text:” is not a date. Write the year, the month and the day, such as ${isolate(dateOf(today))}:example:.`,
    };
  }
  if (day > today) {
    return {
      problem: $localize`The challenge of ${longDate(day)}:date: opens on that day. On this device it is ${longDate(today)}:today:.`,
    };
  }
  return day < FIRST_DAY
    ? {
        problem: $localize`There is no challenge for ${longDate(day)}:date:. The first is that of ${longDate(FIRST_DAY)}:first:.`,
      }
    : { day };
}
