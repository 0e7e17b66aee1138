/** An ordinary game with the seed and settings of a replay, whose ghost keeps step with it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { dailyScreenFor } from '@app/catalogue/daily/daily-request';
import { dayAt } from '@app/data/results/day';
import { GameEngineService } from '@app/game/game-engine.service';
import type { PlayRequest } from '@app/session/game-session';
import { BESIDE_SCORE } from '@app/stage/score/beside-score';
import { distinctUntilChanged, map } from 'rxjs';
import { PlayArea } from '../common/play-area/play-area';
import { injectChecked, VerificationService } from '../common/verification/verification.service';
import { Ghost } from './ghost';
import { GhostScore } from './ghost-score';
import { raceVerdict } from './race-verdict';

@Component({
  selector: 'app-race',
  imports: [Ghost, PlayArea],
  template: `
    <app-play-area [request]="request">
      <app-ghost overBoard />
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
  private readonly checked = injectChecked();

  private readonly screen =
    dailyScreenFor(this.checked.replay, dayAt(Date.now())) ?? this.checked.screen;

  protected readonly request: PlayRequest = {
    screen: { ...this.screen, autopilot: undefined, links: [] },
    seed: this.checked.replay.seed,
    address: this.checked.replay.address,
    // Otherwise a race against an unfinished run would resume that very run.
    occasion: 'race',
  };
  protected readonly target = this.checked.survey.status.scores[0] ?? 0;
  protected readonly verdict = computed(() =>
    raceVerdict(this.engine.status().scores[0] ?? 0, this.target),
  );

  constructor() {
    const ghost = inject(VerificationService).engine;
    this.engine.frames$
      .pipe(
        map(({ tick }) => Math.min(tick, this.checked.replay.ticks)),
        distinctUntilChanged(),
        takeUntilDestroyed(),
      )
      .subscribe((tick) => ghost.send({ type: 'seek', tick }));
  }
}
