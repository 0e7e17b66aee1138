/** Pauses a person's game when they can no longer see it, or turn the phone. */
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
    const { isPresent$, turned$ } = inject(AttentionService);
    merge(isPresent$.pipe(filter((isPresent) => !isPresent)), turned$)
      .pipe(
        map(session.request),
        filter((request) => !!request && isPlayedByPerson(request)),
        takeUntilDestroyed(),
      )
      .subscribe(() => session.pause());
  }
}
