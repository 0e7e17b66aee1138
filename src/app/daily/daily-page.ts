/** The page at `#/daily`: today's challenge, which gives way to the next one at midnight UTC. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { EMPTY, switchMap, timer } from 'rxjs';
import { GameEngineService } from '../play/game-engine.service';
import { PlayArea } from '../play/play-area';
import { dailyRequest } from './daily-request';
import { DailyStanding } from './daily-standing';
import { dayAt } from './day';

/** The date is looked at again and again, since one long timer stops while a device sleeps. */
const LOOK_EVERY_MS = 1000;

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
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  protected readonly day = signal(dayAt(Date.now()));
  protected readonly request = computed(() => dailyRequest(this.day()));

  constructor() {
    // A run that has begun stays with its own day.
    toObservable(inject(GameEngineService).phase)
      .pipe(
        switchMap((phase) => (phase === 'ready' ? timer(0, LOOK_EVERY_MS) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.day.set(dayAt(Date.now())));
  }
}
