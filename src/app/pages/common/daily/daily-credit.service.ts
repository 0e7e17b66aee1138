/** Decides whether a run of a challenge counts for the streak: it does if it was begun on the day. */
import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { dailyContest } from '@app/catalogue/daily/daily-request';
import { bestKeyOf, bestOn, lateKeyOf } from '@app/data/results/daily-bests';
import type { Day } from '@app/data/results/day';
import { mergeBests, type Bests } from '@app/data/results/personal-results';
import { ResultsService } from '@app/data/results/results.service';
import { changeOverMarks } from '@app/data/results/streak';
import { injectToday } from '@app/data/results/today';
import { GameSession, type LoadedRun } from '@app/session/game-session';
import { contestOf, type Contest } from '@app/session/session-request';

/** A page provides it beside its `GameSession`. */
@Injectable()
export class DailyCreditService {
  private readonly results = inject(ResultsService);
  private readonly days = new WeakMap<Contest, Day>();
  /** The day of the loaded run's challenge, if it is one. */
  private day: Day | undefined;
  /** Null until the run begins. From then on midnight changes nothing. */
  private readonly wasBegunLate = signal<boolean | null>(null);

  readonly today = injectToday();

  constructor() {
    const { runLoading$, phase$ } = inject(GameSession);
    runLoading$.pipe(takeUntilDestroyed()).subscribe((run) => this.load(run));
    phase$.pipe(takeUntilDestroyed()).subscribe((phase) => {
      if (phase === 'running' && this.day !== undefined) this.begin(this.day);
    });
  }

  contestOn(day: Day): Contest {
    const contest = dailyContest(day, () => this.isLate(day));
    this.days.set(contest, day);
    return contest;
  }

  /** Whether the run of a day's challenge was begun after that day, or would be if it began now. */
  isLate(day: Day): boolean {
    return this.wasBegunLate() ?? day < this.today();
  }

  private load({ request, saved }: LoadedRun): void {
    const contest = contestOf(request);
    const day = (this.day = contest ? this.days.get(contest) : undefined);
    if (day === undefined) return;
    this.wasBegunLate.set(saved && this.wasSavedAsLate(saved.id, day));
    if (this.isLate(day)) this.carryBestOver(day);
  }

  /** A crash of the browser can leave a run with no score. It is trusted until the next day's end. */
  private wasSavedAsLate(runId: string, day: Day): boolean {
    const key = this.results.runScores.value()[runId]?.key;
    return key === lateKeyOf(day) || (key !== bestKeyOf(day) && day < this.today() - 1);
  }

  private begin(day: Day): void {
    const isLate = this.isLate(day);
    this.wasBegunLate.set(isLate);
    if (isLate) this.carryBestOver(day);
    else this.raise(changeOverMarks(this.results.bests(), this.today()));
  }

  /** A late run has to beat the score from the day itself too, before it is a new best. */
  private carryBestOver(day: Day): void {
    const [bests, key] = [this.results.bests(), lateKeyOf(day)];
    if (bestOn(bests, day) > (bests[key] ?? 0)) this.raise({ [key]: bestOn(bests, day) });
  }

  private raise(higher: Bests): void {
    if (Object.keys(higher).length > 0)
      this.results.finalBests.update((bests) => mergeBests(bests, higher));
  }
}
