/** The way to the progress tracker, which is not in the first load. */
import { EnvironmentInjector, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import type { GameSession } from '@app/session/game-session';
import { isForReal } from '@app/session/session-request';
import type { ProgressTrackerService } from './progress-tracker.service';

/** The tracker is fetched this long after the first step, so that it does not delay the start. */
const LOAD_DELAY_MS = 1000;

/** Hands it each frame of a person's game, until the caller is destroyed. */
export function reportProgress(session: GameSession): void {
  const injector = inject(EnvironmentInjector);
  let tracker: Promise<ProgressTrackerService | undefined> | undefined;
  inject(GameEngineService)
    .frames$.pipe(takeUntilDestroyed())
    .subscribe((frame) => {
      const request = session.request();
      if (!frame.tick || !request || !isForReal(request)) return;
      tracker ??= new Promise((resolve) => setTimeout(resolve, LOAD_DELAY_MS))
        .then(() => import('./progress-tracker.service'))
        .then(({ ProgressTrackerService }) => injector.get(ProgressTrackerService))
        // The game is whole without it, so a failure needs no message.
        .catch(() => undefined);
      // Frames wait on the promise, in order, even after the player has left the page.
      void tracker.then((loaded) => loaded?.take(request, frame));
    });
}
