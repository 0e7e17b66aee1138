/** Whether the run has ended above every other score that is kept for its game, or faster. */
import { computed, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { finishMsIn } from '@app/game/scoring';
import { map } from 'rxjs';
import { GameSession } from './game-session';
import { scoringOf } from './session-request';

/** The time in which the run crossed its finish line, if it did. */
export function injectFinishMs(): Signal<number | undefined> {
  const { request } = inject(GameSession);
  return toSignal(
    inject(GameEngineService).frames$.pipe(
      map((frame) => {
        const playing = frame.status.outcome && request();
        return playing ? finishMsIn(scoringOf(playing), frame) : undefined;
      }),
    ),
  );
}

export function injectIsRecord(): Signal<boolean> {
  const results = inject(ResultsService);
  const { status } = inject(GameEngineService);
  const finishMs = injectFinishMs();
  // Read as the run loads, since its ending overwrites a personal best.
  const toBeat = toSignal(
    inject(GameSession).runLoading$.pipe(
      map(({ request, setup }) => ({
        score: results.bestOf(scoringOf(request), setup.id),
        ms: results.fastestOf(scoringOf(request)),
      })),
    ),
  );
  return computed(() => {
    const { outcome, scores } = status();
    const { score, ms = Infinity } = toBeat() ?? {};
    return !!outcome && ((scores[0] ?? 0) > (score ?? Infinity) || (finishMs() ?? Infinity) < ms);
  });
}
