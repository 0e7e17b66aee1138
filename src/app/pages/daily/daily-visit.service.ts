/** Which day's challenge the page shows: the one in its address, or that of a run under way. */
import { computed, effect, inject, Injectable, linkedSignal, untracked } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { dailyRequest } from '@app/catalogue/daily/daily-request';
import { lateKeyOf } from '@app/data/results/daily-bests';
import { dateOf, type Day } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import { GameSession } from '@app/session/game-session';
import { resumeKeysOf } from '@app/session/recording/resume-keys';
import { map } from 'rxjs';
import { DailyCreditService } from '../common/daily/daily-credit.service';
import { askedDay } from './asked-day';

@Injectable()
export class DailyVisitService {
  private readonly credit = inject(DailyCreditService);
  private readonly flags = inject(ResumeFlagsService);
  private readonly runScores = inject(ResultsService).runScores.value;
  private readonly date = toSignal(
    inject(ActivatedRoute).queryParamMap.pipe(map((query) => query.get('date'))),
    { requireSync: true },
  );
  /** The day of a run that has begun, to which the page keeps until it is ready for a new one. */
  private readonly heldDay = linkedSignal({
    source: this.date,
    computation: (date) => untracked(() => this.dayToFinish(date)),
  });
  private readonly asked = computed(() =>
    askedDay(this.followsToday() ? null : this.date(), this.credit.today()),
  );

  /** Whether it moves on at midnight, as it does if it was opened for today. */
  readonly followsToday = computed(() =>
    [null, dateOf(untracked(this.credit.today))].includes(this.date()),
  );
  /** Undefined while the address has a `problem`. */
  readonly day = computed(() => this.heldDay() ?? this.asked().day);
  readonly problem = computed(() => this.asked().problem);
  readonly request = computed(() => {
    const day = this.day();
    return day === undefined ? null : dailyRequest(day, this.credit.contestOn(day));
  });

  constructor() {
    inject(GameSession)
      .phase$.pipe(takeUntilDestroyed())
      .subscribe((phase) => this.heldDay.set(phase === 'ready' ? undefined : this.day()));
    const router = inject(Router);
    effect(() => {
      // Once the page has moved on, a reload must not go back to the date that it was opened with.
      const [date, day] = [this.date(), this.day()];
      if (date !== null && day !== undefined && date !== dateOf(day))
        void router.navigate(['/daily'], { replaceUrl: true });
    });
  }

  /** The day of an unfinished run that the address alone would not lead to. */
  private dayToFinish(date: string | null): Day | undefined {
    const today = this.credit.today();
    // West of Greenwich, a release that went by UTC may have left one of tomorrow's challenge.
    if (date === dateOf(today + 1) && this.hasOpenRun(today + 1)) return today + 1;
    if (date !== null || this.hasOpenRun(today)) return undefined;
    return this.hasOpenRun(today - 1) && !this.wasPlayedLate(today - 1) ? today - 1 : undefined;
  }

  private hasOpenRun(day: Day): boolean {
    return this.flags.mayHaveRun(resumeKeysOf(dailyRequest(day))[0]);
  }

  private wasPlayedLate(day: Day): boolean {
    return Object.values(this.runScores()).some(({ key }) => key === lateKeyOf(day));
  }
}
