/** Pauses a person's game when they can no longer see it, turn the phone or leave full screen. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, map, merge } from 'rxjs';
import { GameSession } from '../game-session';
import { isPlayedByPerson } from '../session-request';
import { AttentionService } from './attention.service';

@Directive()
export class AutoPause {
  constructor() {
    const session = inject(GameSession);
    const { isPresent$, turned$, leftFullScreen$ } = inject(AttentionService);
    merge(isPresent$.pipe(filter((isPresent) => !isPresent)), turned$, leftFullScreen$)
      .pipe(
        map(session.request),
        filter((request) => !!request && isPlayedByPerson(request)),
        takeUntilDestroyed(),
      )
      .subscribe(() => session.pause());
  }
}
