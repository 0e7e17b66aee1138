/** The date of a challenge, its targets, its best score and the streak. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { targetsOf } from '@app/catalogue/daily/challenge';
import { bestOn } from '@app/data/results/daily-bests';
import type { Day } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import { streakOn, withChangeOver } from '@app/data/results/streak';
import { DailyCreditService } from '../common/daily/daily-credit.service';
import { countOfDays, fullDate } from '../common/daily/day-words';
import { MedalIcon } from './medals/medal-icon';
import { describeTarget } from './medals/medal-words';

@Component({
  selector: 'app-daily-standing',
  imports: [MedalIcon],
  template: `
    <p class="date">{{ fullDate(day()) }}</p>
    @if (targets().length > 0) {
      <ul aria-label="Medals" i18n-aria-label>
        @for (target of targets(); track target.medal) {
          @let isWon = best() >= target.points;
          <li [class.won]="isWon" [title]="describeTarget(target, isWon)">
            <app-medal [medal]="target.medal" [isWon]="isWon" />
            <span aria-hidden="true">{{ target.points }}</span>
            <span class="cdk-visually-hidden">{{ describeTarget(target, isWon) }}</span>
          </li>
        }
      </ul>
    }
    <dl>
      <div>
        <dt i18n>Day’s best</dt>
        <dd>{{ best() }}</dd>
      </div>
      <div>
        <dt i18n>Streak</dt>
        <dd>{{ streak() }}</dd>
      </div>
    </dl>
    @if (credit.isLate(day())) {
      <p class="late" i18n>A past day earns medals, but no streak.</p>
    }
  `,
  styleUrl: './daily-standing.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyStanding {
  readonly day = input.required<Day>();

  protected readonly credit = inject(DailyCreditService);
  private readonly bests = inject(ResultsService).bests;

  protected readonly fullDate = fullDate;
  protected readonly describeTarget = describeTarget;
  protected readonly targets = computed(() => targetsOf(this.day()));
  protected readonly best = computed(() => bestOn(this.bests(), this.day()));
  protected readonly streak = computed(() => {
    const today = this.credit.today();
    return countOfDays(streakOn(withChangeOver(this.bests(), today), today));
  });
}
