/** What the calendar shows and says of one day. */
import { targetsOf } from '@app/catalogue/daily/challenge';
import { medalFor, type Medal } from '@app/catalogue/daily/medals';
import { bestOn, wasScoredOnTime } from '@app/data/results/daily-bests';
import { dateOf, type Day } from '@app/data/results/day';
import type { Bests } from '@app/data/results/personal-results';
import { fullDate } from '../../common/daily/day-words';
import { describeScore } from '../medals/medal-words';
import { numberInMonth } from './month';

export interface CalendarDay {
  readonly day: Day;
  readonly date: string;
  readonly number: number;
  readonly best: number;
  readonly medal: Medal | undefined;
  readonly isOnTime: boolean;
  readonly label: string;
}

export function calendarDay(bests: Bests, day: Day): CalendarDay {
  const best = bestOn(bests, day);
  const medal = medalFor(targetsOf(day), best);
  const isOnTime = wasScoredOnTime(bests, day);
  const when = isOnTime ? $localize`Played on the day.` : $localize`Played after the day.`;
  const standing = best > 0 ? `${describeScore(best, medal)} ${when}` : $localize`No score yet.`;
  const label = `${fullDate(day)}. ${standing}`;
  return { day, date: dateOf(day), number: numberInMonth(day), best, medal, isOnTime, label };
}
