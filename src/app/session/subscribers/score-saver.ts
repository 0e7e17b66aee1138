/** Saves a run's score when it ends, and whenever an unfinished run might be lost. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { lastChanceToSave } from '@app/shared/storage/last-chance';
import { filter, merge } from 'rxjs';
import { GameSession } from '../game-session';
import { scoringOf } from '../session-request';

@Directive()
export class ScoreSaver {
  private readonly session = inject(GameSession);
  private readonly engine = inject(GameEngineService);
  private readonly results = inject(ResultsService);

  constructor() {
    // A finished run is saved already, and saving it again would bring back a removed score.
    const unfinished$ = merge(this.session.runLeaving$, lastChanceToSave()).pipe(
      filter(() => !this.engine.status().outcome),
    );
    merge(this.engine.gameOver$, unfinished$)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.save());
  }

  /** A run keeps its id, so saving it again updates its entry and adds none. */
  private save(): void {
    const [request, setup] = [this.session.request(), this.engine.setup()];
    if (request && setup) this.results.save(scoringOf(request), setup.id, this.engine.status());
  }
}
