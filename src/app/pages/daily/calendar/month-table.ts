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
import { range } from '@engine/lists';
import { monthName, shortWeekday, weekdayName } from '../../common/daily/day-words';
import { MedalIcon } from '../medals/medal-icon';
import { calendarDay } from './calendar-day';
import { A_MONDAY, dayAfterKey, monthOf, WEEK, weeksOf, withinCalendar } from './month';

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
  protected readonly weekdays = range(WEEK).map((index) => ({
    name: weekdayName(A_MONDAY + index),
    short: shortWeekday(A_MONDAY + index),
  }));
  protected readonly weeks = computed(() =>
    weeksOf(this.month()).map((week) =>
      week.map((day) => (day === null ? null : calendarDay(this.bests(), day))),
    ),
  );

  protected move(event: KeyboardEvent, from: Day): void {
    const day = dayAfterKey(event.key, from);
    if (day === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.cursor.set(withinCalendar(day, this.today()));
    afterNextRender(() => this.host.querySelector<HTMLElement>('[tabindex="0"]')?.focus(), {
      injector: this.injector,
    });
  }
}
