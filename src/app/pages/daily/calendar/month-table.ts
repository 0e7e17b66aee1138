/** A month of challenges. It is one stop for Tab, within which the keys of a date picker move. */
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  model,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Day } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import { isRightToLeft } from '@app/shared/language/languages';
import { LANGUAGE } from '@app/shared/language/locale';
import { range } from '@engine/lists';
import { monthName, narrowWeekday, shortWeekday, weekdayName } from '../../common/daily/day-words';
import { MedalIcon } from '../medals/medal-icon';
import { calendarDay } from './calendar-day';
import { A_MONDAY, dayAfterKey, monthOf, WEEK, weeksOf, withinCalendar } from './month';

const WEEKDAYS = range(WEEK).map((index) => A_MONDAY + index);
/** What fits over a column on a phone. Arabic's short names are whole words, so it gets initials. */
const MOST_LETTERS = 6;
const headingOf = WEEKDAYS.every((day) => shortWeekday(day).length <= MOST_LETTERS)
  ? shortWeekday
  : narrowWeekday;

@Component({
  selector: 'app-month-table',
  imports: [MedalIcon, RouterLink],
  templateUrl: './month-table.html',
  styleUrl: './month-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonthTable {
  /** The day that Tab stops at. Its month is the one on show. */
  readonly cursor = model.required<Day>();
  readonly today = input.required<Day>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  private readonly bests = inject(ResultsService).bests;
  private readonly month = computed(() => monthOf(this.cursor()));

  protected readonly name = computed(() => monthName(this.month()));
  protected readonly weekdays = WEEKDAYS.map((day) => ({
    name: weekdayName(day),
    short: headingOf(day),
  }));
  protected readonly weeks = computed(() =>
    weeksOf(this.month()).map((week) =>
      week.map((day) => (day === null ? null : calendarDay(this.bests(), day))),
    ),
  );

  protected move(event: KeyboardEvent, from: Day): void {
    const day = dayAfterKey(event.key, from, isRightToLeft(LANGUAGE));
    if (day === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.cursor.set(withinCalendar(day, this.today()));
    afterNextRender(() => this.host.querySelector<HTMLElement>('[tabindex="0"]')?.focus(), {
      injector: this.injector,
    });
  }
}
