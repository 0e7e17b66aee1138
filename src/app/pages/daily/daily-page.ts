/** The page at `#/daily`: today's challenge, which gives way to the next one at midnight UTC. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { dailyRequest } from '@app/catalogue/daily/daily-request';
import { dayAt } from '@app/data/results/day';
import { GameSession } from '@app/session/game-session';
import { EMPTY, switchMap, timer } from 'rxjs';
import { PlayArea } from '../common/play-area/play-area';
import { DailyStanding } from './daily-standing';

/** The date is polled, since one long timer would stop while the device sleeps. */
const POLL_MS = 1000;

@Component({
  selector: 'app-daily-page',
  imports: [DailyStanding, PlayArea],
  template: `
    <app-play-area [request]="request()">
      <app-daily-standing [day]="day()" />
      <app-daily-standing verdict [day]="day()" />
    </app-play-area>
  `,
  styles: ':host { display: block; height: 100%; }',
  providers: [GameSession],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  protected readonly day = signal(dayAt(Date.now()));
  protected readonly request = computed(() => dailyRequest(this.day()));

  constructor() {
    // A run that has begun stays with its own day.
    toObservable(inject(GameSession).phase)
      .pipe(
        switchMap((phase) => (phase === 'ready' ? timer(0, POLL_MS) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.day.set(dayAt(Date.now())));
  }
}
