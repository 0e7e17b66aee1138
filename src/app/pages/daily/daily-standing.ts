/** The date of a challenge, its best score, the streak, and the last seven days. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { bestOn, DAY_MS, streakOn, type Day } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import { counted } from '@app/shared/formatting/counted';
import { Icon } from '@app/shared/icons/icon';
import { range } from '@engine/lists';
import mdiCheck from '@mdi/svg/svg/check.svg';

const WEEK = 7;

function dateOf(day: Day, options: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });
}

@Component({
  selector: 'app-daily-standing',
  imports: [Icon],
  template: `
    <dl>
      @for (figure of figures(); track figure.label) {
        <div>
          <dt>{{ figure.label }}</dt>
          <dd>{{ figure.value }}</dd>
        </div>
      }
    </dl>
    <ol aria-label="The last seven days">
      @for (day of week(); track day.name) {
        <li [class.played]="day.best > 0" [title]="day.name + ': ' + day.best">
          <span class="cdk-visually-hidden">{{ day.name }}: {{ day.best || 'no score' }}</span>
          @if (day.best > 0) {
            <app-icon [svg]="check" />
          } @else {
            <span aria-hidden="true">{{ day.name[0] }}</span>
          }
        </li>
      }
    </ol>
  `,
  styleUrl: './daily-standing.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyStanding {
  readonly day = input.required<Day>();

  private readonly bests = inject(ResultsService).bests;

  protected readonly check = mdiCheck;
  protected readonly figures = computed(() => [
    { label: 'Day (UTC)', value: dateOf(this.day(), { day: 'numeric', month: 'short' }) },
    { label: 'Day’s best', value: bestOn(this.bests(), this.day()) },
    { label: 'Streak', value: counted(streakOn(this.bests(), this.day()), 'day') },
  ]);
  protected readonly week = computed(() =>
    range(WEEK)
      .map((index) => this.day() - (WEEK - 1) + index)
      .map((day) => ({ name: dateOf(day, { weekday: 'long' }), best: bestOn(this.bests(), day) })),
  );
}
