/** The page at `#/daily/calendar`: every day's medal, and the way to its challenge. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { bestOn } from '@app/data/results/daily-bests';
import { dateOf } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import { longestStreak, streakOn, withChangeOver } from '@app/data/results/streak';
import { injectToday } from '@app/data/results/today';
import { Icon } from '@app/shared/icons/icon';
import { lagoon } from '@app/stage/worlds/lagoon';
import { showWorld } from '@app/stage/worlds/world.service';
import mdiChevronLeft from '@mdi/svg/svg/chevron-left.svg';
import mdiChevronRight from '@mdi/svg/svg/chevron-right.svg';
import { countOfDays, monthName } from '../../common/daily/day-words';
import { askedDay } from '../asked-day';
import { CopyResultButton } from '../chat/copy-result-button';
import { monthOf, monthsLater, withinCalendar } from './month';
import { MonthTable } from './month-table';

@Component({
  selector: 'app-calendar-page',
  imports: [CopyResultButton, Icon, MatButton, MatIconButton, MonthTable, RouterLink],
  templateUrl: './calendar-page.html',
  styleUrl: './calendar-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CalendarPage {
  protected readonly today = injectToday();
  private readonly stored = inject(ResultsService).bests;
  private readonly bests = computed(() => withChangeOver(this.stored(), this.today()));
  /** A past day's page links here with its date, so that the calendar opens where it was left. */
  private readonly asked = askedDay(
    inject(ActivatedRoute).snapshot.queryParamMap.get('date'),
    this.today(),
  );

  protected readonly problem = this.asked.problem;
  protected readonly cursor = signal(this.asked.day ?? this.today());
  protected readonly monthName = monthName;
  protected readonly dateOf = dateOf;
  protected readonly icons = { mdiChevronLeft, mdiChevronRight };
  protected readonly ends = {
    first: $localize`This is the first month.`,
    latest: $localize`This is the latest month.`,
  };
  protected readonly hasScoredToday = computed(() => bestOn(this.bests(), this.today()) > 0);
  protected readonly streak = computed(() => countOfDays(streakOn(this.bests(), this.today())));
  protected readonly longest = computed(() => countOfDays(longestStreak(this.bests())));

  constructor() {
    showWorld(() => lagoon);
  }

  protected canTurn(months: number): boolean {
    const month = monthOf(this.cursor(), months);
    return monthOf(withinCalendar(month, this.today())) === month;
  }

  protected turn(months: number): void {
    if (this.canTurn(months))
      this.cursor.update((day) => withinCalendar(monthsLater(day, months), this.today()));
  }
}
