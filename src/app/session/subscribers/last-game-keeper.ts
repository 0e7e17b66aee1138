/** Notes each game that a person starts, so that their next visit opens on it. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { LastGameService } from '@app/data/last-game/last-game.service';
import { GameSession } from '../game-session';
import { contestOf, isForReal } from '../session-request';

@Directive()
export class LastGameKeeper {
  constructor() {
    const [session, lastGame] = [inject(GameSession), inject(LastGameService)];
    session.phase$.pipe(takeUntilDestroyed()).subscribe((phase) => {
      const request = session.request();
      if (phase === 'running' && request && isForReal(request))
        lastGame.write(contestOf(request) ? 'daily' : request.address);
    });
  }
}
