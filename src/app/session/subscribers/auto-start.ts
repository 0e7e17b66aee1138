/** Starts a game that starts by itself, once the player has had its board in view for its delay. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { distinctUntilChanged, EMPTY, of, switchMap, takeUntil, timer } from 'rxjs';
import { GameSession } from '../game-session';
import { autoStartMsOf } from '../session-request';
import { AttentionService } from './attention.service';

@Directive()
export class AutoStart {
  constructor() {
    const session = inject(GameSession);
    const isPresent$ = inject(AttentionService).isPresent$.pipe(distinctUntilChanged());
    session.phase$
      .pipe(
        switchMap((phase) => (phase === 'ready' ? isPresent$ : of(false))),
        switchMap((isInView) => {
          const request = session.request();
          const delayMs = request && isInView ? autoStartMsOf(request) : undefined;
          return delayMs === undefined
            ? EMPTY
            : timer(delayMs).pipe(takeUntil(session.runLeaving$));
        }),
        takeUntilDestroyed(),
      )
      .subscribe(() => session.start());
  }
}
