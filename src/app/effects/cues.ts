/** Turns the engine's events into cues. Winning and a new best are cues in every game. */
import { inject, type Signal } from '@angular/core';
import { EMPTY, filter, map, merge, switchMap, take, type Observable } from 'rxjs';
import { GameEngineService } from '../play/game-engine.service';
import type { Screen } from '../play/screen';
import { RecordsService } from '../records/records.service';
import type { CueEvent } from './cue';

export function injectCues(screen: Signal<Screen>): Observable<CueEvent> {
  const engine = inject(GameEngineService);
  const records = inject(RecordsService);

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
    map(() => records.bestOf(screen().scoring)),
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
