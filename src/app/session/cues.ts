/** Turns the engine's events into cues. Winning and a new best are cues in every game. */
import { inject } from '@angular/core';
import { ResultsService } from '@app/data/results/results.service';
import { cueFor, type CueEvent } from '@app/game/cue';
import { GameEngineService } from '@app/game/game-engine.service';
import { EMPTY, filter, map, merge, share, switchMap, take, type Observable } from 'rxjs';
import { GameSession } from './game-session';
import { scoringOf } from './session-request';

function injectNewBests(): Observable<CueEvent> {
  const engine = inject(GameEngineService);
  const results = inject(ResultsService);
  const { request } = inject(GameSession);

  const restored$ = engine.on('paused').pipe(filter(({ reason }) => reason === 'restored'));
  return merge(engine.on('started'), restored$).pipe(
    map(request),
    map((playing) => playing && results.bestOf(scoringOf(playing))),
    switchMap((best) => {
      // Do not celebrate again a best that was set before the run was resumed.
      if (!best || best === engine.status().scores[0]) return EMPTY;
      return engine.scores$.pipe(
        filter(([score = 0]) => score > best),
        take(1),
      );
    }),
    map((): CueEvent => ({ cue: 'best' })),
  );
}

function buildCues(): Observable<CueEvent> {
  const engine = inject(GameEngineService);
  const { request } = inject(GameSession);

  const fromEvents$ = engine.events$.pipe(
    map((event): CueEvent | undefined => {
      const found = cueFor(request()?.screen.cues ?? {}, event.name);
      return (
        found && {
          ...found,
          at: 'at' in event ? event.at : undefined,
          player: 'player' in event ? event.player : undefined,
        }
      );
    }),
    filter((found) => found !== undefined),
  );
  const wins$ = engine.gameOver$.pipe(
    filter(({ status }) => status.outcome?.result === 'won'),
    map((): CueEvent => ({ cue: 'win' })),
  );
  return merge(fromEvents$, wins$, injectNewBests()).pipe(share());
}

const cuesBySession = new WeakMap<GameSession, Observable<CueEvent>>();

/** The session's cues. Sound, vibration and the stage share one stream. */
export function injectCues(): Observable<CueEvent> {
  const session = inject(GameSession);
  const cues$ = cuesBySession.get(session) ?? buildCues();
  cuesBySession.set(session, cues$);
  return cues$;
}
