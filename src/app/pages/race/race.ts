/** An ordinary game with the seed and settings of a replay, whose ghost keeps step with it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { dailyContestFor } from '@app/catalogue/daily/daily-request';
import { dayAt } from '@app/data/results/day';
import { fingerprintOf } from '@app/data/runs/kept-run';
import { GameEngineService } from '@app/game/game-engine.service';
import type { PlayRequest } from '@app/session/session-request';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { BESIDE_SCORE } from '@app/stage/score/beside-score';
import { distinctUntilChanged, map } from 'rxjs';
import { PlayArea } from '../common/play-area/play-area';
import type { VerifiedReplay } from '../common/verification/verification.service';
import {
  injectVerifiedReplay,
  VerificationService,
} from '../common/verification/verification.service';
import { Ghost } from './ghost';
import { GhostScore } from './ghost-score';
import { raceVerdict } from './race-verdict';

function raceAgainst({ request, code, summary }: VerifiedReplay): PlayRequest {
  const { screen, address, normalisedAddress, replay } = request;
  const game = { screen, address, normalisedAddress, seed: replay.seed };
  return {
    ...game,
    kind: 'race',
    ghostId: fingerprintOf(code),
    ghostScore: summary.status.scores[0],
    contest: dailyContestFor(game, dayAt(Date.now())),
  };
}

@Component({
  selector: 'app-race',
  imports: [Ghost, LoadFailure, PlayArea],
  template: `
    <app-play-area [request]="request">
      <app-ghost #ghost overBoard />
      @if (ghost.shape() === null) {
        <app-load-failure>The ghost’s picture could not be loaded.</app-load-failure>
      }
      <p class="callout">The ghost scored {{ target }}. It cannot hurt you.</p>
      <p verdict class="callout">{{ verdict() }}</p>
    </app-play-area>
  `,
  styles: ':host { display: block; height: 100%; }',
  providers: [{ provide: BESIDE_SCORE, useValue: GhostScore }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Race {
  private readonly engine = inject(GameEngineService);
  private readonly verified = injectVerifiedReplay();

  protected readonly request = raceAgainst(this.verified);
  protected readonly target = this.verified.summary.status.scores[0] ?? 0;
  protected readonly verdict = computed(() =>
    raceVerdict(this.engine.status().scores[0] ?? 0, this.target),
  );

  constructor() {
    const ghost = inject(VerificationService).session;
    this.engine.frames$
      .pipe(
        map(({ tick }) => Math.min(tick, this.verified.request.replay.ticks)),
        distinctUntilChanged(),
        takeUntilDestroyed(),
      )
      .subscribe((tick) => ghost.seek(tick));
  }
}
