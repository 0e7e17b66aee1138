/** Notes each game that a person starts, so that their next visit opens on it. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { LastGameService, type LastGame } from '@app/data/last-game/last-game.service';
import { GameSession } from '../game-session';
import { contestOf, isForReal, type SessionRequest } from '../session-request';

function lastGameOf(request: SessionRequest): LastGame {
  if (request.kind === 'adventure') return `adventure/${request.levelId}`;
  return contestOf(request) ? 'daily' : request.address;
}

@Directive()
export class LastGameKeeper {
  constructor() {
    const [session, lastGame] = [inject(GameSession), inject(LastGameService)];
    session.phase$.pipe(takeUntilDestroyed()).subscribe((phase) => {
      const request = session.request();
      if (phase === 'running' && request && isForReal(request)) lastGame.write(lastGameOf(request));
    });
  }
}
