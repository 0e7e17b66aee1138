/** Follows the game with the guidance of the level's ghost, while that is shown. */
import { computed, inject, Injectable } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import type { AdventureLevel } from '@app/catalogue/adventure/adventure-levels';
import { GameEngineService } from '@app/game/game-engine.service';
import type { SnakeView } from '@games/snake/core/state';
import { map, of, shareReplay, switchMap, type Observable } from 'rxjs';
import { footstepsOf, leadingOn, runningAhead, type Guidance } from './guidance';
import { LevelVisitService } from './level-visit.service';

const NO_GUIDANCE: Guidance = { view: null };

@Injectable()
export class GuidanceService {
  private readonly visit = inject(LevelVisitService);
  private readonly frames$ = inject(GameEngineService).frames$;
  private readonly guided = computed(() => (this.visit.showsGhost() ? this.visit.entry() : null));

  readonly guidance$ = toObservable(this.guided).pipe(
    switchMap((entry) => (entry ? this.guide(entry) : of(NO_GUIDANCE))),
    shareReplay({ bufferSize: 1, refCount: true }),
  );

  private guide({ level, kind }: AdventureLevel): Observable<Guidance> {
    const footsteps = level.solution ? footstepsOf(level, level.solution) : [];
    return this.frames$.pipe(
      map(({ tick, view, status }) => {
        if (status.outcome) return NO_GUIDANCE;
        return kind === 'puzzle'
          ? leadingOn(footsteps, view as SnakeView)
          : runningAhead(footsteps, tick);
      }),
    );
  }
}
