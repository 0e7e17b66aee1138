/** Turns the engine's events into cues. Winning and a new best are cues in every game. */
import { inject, type Signal } from '@angular/core';
import { ResultsService } from '@app/data/results/results.service';
import type { CueEvent } from '@app/game/cue';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import { EMPTY, filter, map, merge, switchMap, take, type Observable } from 'rxjs';

export function injectCues(screen: Signal<Screen>): Observable<CueEvent> {
  const engine = inject(GameEngineService);
  const results = inject(ResultsService);

  const fromEvents$ = engine.events$.pipe(
    map((event) => ({ cue: screen().cues[event.name], at: 'at' in event ? event.at : undefined })),
    filter((found): found is typeof found & CueEvent => found.cue !== undefined),
  );
  const wins$ = engine.gameOver$.pipe(
    filter(({ status }) => status.outcome?.result === 'won'),
    map((): CueEvent => ({ cue: 'win' })),
  );
  const restored$ = engine.on('paused').pipe(filter(({ reason }) => reason === 'restored'));
  const newBests$ = merge(engine.on('started'), restored$).pipe(
    map(() => results.bestOf(screen().scoring)),
    // A restored run that holds the best already has had its moment.
    map((best) => (best === engine.status().scores[0] ? null : best)),
    switchMap((best) =>
      best
        ? engine.scores$.pipe(
            filter(([score = 0]) => score > best),
            take(1),
          )
        : EMPTY,
    ),
    map((): CueEvent => ({ cue: 'best' })),
  );
  return merge(fromEvents$, wins$, newBests$);
}
