/** Saves a run's score when it ends, and whenever an unfinished run might be lost. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { finishMsIn } from '@app/game/scoring';
import { lastChanceToSave } from '@app/shared/storage/last-chance';
import type { Frame } from '@engine/runtime/protocol';
import { filter, merge, withLatestFrom } from 'rxjs';
import { GameSession } from '../game-session';
import { scoringOf } from '../session-request';

@Directive()
export class ScoreSaver {
  private readonly session = inject(GameSession);
  private readonly engine = inject(GameEngineService);
  private readonly results = inject(ResultsService);

  constructor() {
    // A finished run is saved already.
    const unfinished$ = merge(this.session.runLeaving$, lastChanceToSave()).pipe(
      filter(() => !this.engine.status().outcome),
    );
    merge(this.engine.gameOver$, unfinished$)
      .pipe(withLatestFrom(this.engine.frames$), takeUntilDestroyed())
      .subscribe(([, frame]) => this.save(frame));
  }

  /** A run keeps its id, so saving it again updates its entry and adds none. */
  private save(frame: Frame): void {
    const request = this.session.request();
    // Until a run's first frame arrives, the latest is still that of the run before.
    const hasBegun = frame.runId === this.engine.setup()?.id && frame.phase !== 'ready';
    if (!request || !hasBegun) return;
    const scoring = scoringOf(request);
    this.results.save(scoring, frame);
    const ms = finishMsIn(scoring, frame);
    if (ms !== undefined && 'key' in scoring) this.results.saveTime(scoring.key, ms);
  }
}
