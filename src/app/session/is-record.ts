/** Whether the run has ended above every other score that is kept for its game. */
import { computed, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { map } from 'rxjs';
import { GameSession } from './game-session';
import { scoringOf } from './session-request';

export function injectIsRecord(): Signal<boolean> {
  const results = inject(ResultsService);
  const { status } = inject(GameEngineService);
  // Read as the run loads, since its ending overwrites a personal best.
  const scoreToBeat = toSignal(
    inject(GameSession).runLoading$.pipe(
      map(({ request, setup }) => results.bestOf(scoringOf(request), setup.id)),
    ),
  );
  return computed(() => {
    const { outcome, scores } = status();
    return !!outcome && (scores[0] ?? 0) > (scoreToBeat() ?? Infinity);
  });
}
