/** Pauses a person's game when they can no longer see it, turn the phone, leave full screen or lose a gamepad. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, fromEvent, map, merge } from 'rxjs';
import { GameSession } from '../game-session';
import { isPlayedByPerson } from '../session-request';
import { AttentionService } from './attention.service';

@Directive()
export class AutoPause {
  constructor() {
    const session = inject(GameSession);
    const { isPresent$, turned$, leftFullScreen$ } = inject(AttentionService);
    const away$ = isPresent$.pipe(filter((isPresent) => !isPresent));
    merge(away$, turned$, leftFullScreen$, fromEvent(window, 'gamepaddisconnected'))
      .pipe(
        map(session.request),
        filter((request) => !!request && isPlayedByPerson(request)),
        takeUntilDestroyed(),
      )
      .subscribe(() => session.pause());
  }
}
