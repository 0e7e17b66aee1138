/** The page at `#/daily`: today's challenge, or with `?date=` that of a past day. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { dateOf, type Day } from '@app/data/results/day';
import { GameSession } from '@app/session/game-session';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { BESIDE_SCORE } from '@app/stage/score/beside-score';
import { DailyCreditService } from '../common/daily/daily-credit.service';
import { longDate } from '../common/daily/day-words';
import { PlayArea } from '../common/play-area/play-area';
import { CopyResultButton } from './chat/copy-result-button';
import { DailyStanding } from './daily-standing';
import { DailyTag } from './daily-tag';
import { DailyVisitService } from './daily-visit.service';
import { MedalVerdict } from './medals/medal-verdict';

@Component({
  selector: 'app-daily-page',
  imports: [CopyResultButton, DailyStanding, MatButton, MedalVerdict, PlayArea, RouterLink],
  templateUrl: './daily-page.html',
  styleUrl: './daily-page.scss',
  providers: [
    GameSession,
    DailyCreditService,
    DailyVisitService,
    { provide: BESIDE_SCORE, useValue: DailyTag },
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  protected readonly session = inject(GameSession);
  protected readonly visit = inject(DailyVisitService);
  private readonly credit = inject(DailyCreditService);
  private readonly feedback = inject(FeedbackService);
  /** The day of the last run that was loaded, if it counted for the streak. */
  private onTimeDay: Day | undefined;

  protected readonly today = this.credit.today;
  protected readonly dateOf = dateOf;

  constructor() {
    this.session.runLoading$.pipe(takeUntilDestroyed()).subscribe(({ saved }) => {
      const day = this.visit.day();
      if (day !== undefined && day < this.today()) this.explainEarlierDay(day, !!saved);
      this.onTimeDay = day === undefined || this.credit.isLate(day) ? undefined : day;
    });
  }

  /** A phone hides the standing in a pause and after "Play again", so these are messages. */
  private explainEarlierDay(day: Day, isResumed: boolean): void {
    const [date, followsToday] = [longDate(day), this.visit.followsToday()];
    if (isResumed && followsToday)
      this.feedback.brief(
        $localize`This is your run from ${date}:date:. Finish it, or restart for today’s challenge.`,
      );
    else if (!isResumed && !followsToday && day === this.onTimeDay)
      this.feedback.brief(
        $localize`This is still the challenge of ${date}:date:. Today’s is in the calendar.`,
      );
  }
}
