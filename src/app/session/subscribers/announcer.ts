/** Tells a screen reader the score, the pauses and the result. */
import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { spokenScores } from '@app/game/verdict';
import { auditTime, filter, map, merge } from 'rxjs';
import { GameSession } from '../game-session';
import { causeOf, headlineOf } from '../session-words';

/** Scores are spoken no more often than this, so that speech keeps up. */
const SCORE_GAP_MS = 1000;

@Directive()
export class Announcer {
  private readonly engine = inject(GameEngineService);
  private readonly session = inject(GameSession);

  constructor() {
    const announcer = inject(LiveAnnouncer);
    const { engine } = this;
    merge(
      engine.scores$.pipe(
        filter((scores) => scores.some((score) => score > 0)),
        auditTime(SCORE_GAP_MS),
        filter(() => engine.phase() === 'running'),
        map(() => this.standing()),
      ),
      engine.on('paused').pipe(map(() => $localize`Paused. ${this.standing()}:scores:`)),
      engine.on('resumed').pipe(map(() => $localize`Resumed.`)),
      engine.gameOver$.pipe(map(() => this.standing())),
    )
      .pipe(takeUntilDestroyed())
      .subscribe((message) => void announcer.announce(message));
  }

  private standing(): string {
    const request = this.session.request();
    const { scores, outcome } = this.engine.status();
    if (!request) return '';
    const spoken = $localize`:sentence|:${spokenScores(request.screen, scores)}:scores:.`;
    if (!outcome) return spoken;
    const [headline, cause] = [headlineOf(request, outcome), causeOf(request, outcome)];
    return $localize`${headline}:headline:: ${cause}:cause: ${spoken}:scores:`;
  }
}
