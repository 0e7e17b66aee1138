/** An ordinary game with the seed and settings of a replay, whose ghost keeps step with it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { dayOfGame } from '@app/catalogue/daily/daily-request';
import type { Day } from '@app/data/results/day';
import { fingerprintOf } from '@app/data/runs/kept-run';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Contest, PlayRequest } from '@app/session/session-request';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { BESIDE_SCORE } from '@app/stage/score/beside-score';
import { distinctUntilChanged, filter, map } from 'rxjs';
import { DailyCreditService } from '../common/daily/daily-credit.service';
import { longDate } from '../common/daily/day-words';
import { PlayArea } from '../common/play-area/play-area';
import { finishOf, ghostFinishOf } from '../common/racing/finish';
import { beats, raceTarget, raceVerdict } from '../common/racing/race-verdict';
import type { VerifiedReplay } from '../common/verification/verification.service';
import {
  injectVerifiedReplay,
  VerificationService,
} from '../common/verification/verification.service';
import { ChallengeReply } from './challenge-reply';
import { Ghost } from './ghost';
import { GhostScore } from './ghost-score';

/** The day of the challenge that a replay is of. One that has not begun here is a custom game. */
function challengeDayOf({ request }: VerifiedReplay, today: Day): Day | null {
  const day = dayOfGame({ ...request, seed: request.replay.seed }, today);
  return day !== null && day <= today ? day : null;
}

function raceAgainst(verified: VerifiedReplay, contest: Contest | null): PlayRequest {
  const { request, code } = verified;
  const { screen, address, normalisedAddress, replay } = request;
  const game = { screen, address, normalisedAddress, seed: replay.seed };
  const ghost = ghostFinishOf(verified);
  return {
    ...game,
    kind: 'race',
    ghostId: fingerprintOf(code),
    rival: {
      score: ghost.score,
      isBeatenBy: ({ status, playedMs }) => beats(finishOf(status, playedMs), ghost),
    },
    contest,
  };
}

function ghostNoteOf({ canBeRaced, challenger }: VerifiedReplay): string {
  if (!canBeRaced) return $localize`You get the same start.`;
  return challenger
    ? $localize`Their ghost cannot hurt you.`
    : $localize`:ghost|:It cannot hurt you.`;
}

@Component({
  selector: 'app-race',
  imports: [ChallengeReply, Ghost, LoadFailure, PlayArea],
  template: `
    <app-play-area [request]="request">
      <app-ghost #ghost overBoard />
      @if (ghost.shape() === null) {
        <app-load-failure i18n>The ghost’s picture could not be loaded.</app-load-failure>
      }
      <p class="callout">{{ target }} {{ ghostNote }} {{ dayNote() }}</p>
      <p verdict class="callout">{{ verdict() }} {{ dayNote() }}</p>
      @if (challenger) {
        <app-challenge-reply verdict [to]="challenger" />
      }
    </app-play-area>
  `,
  // On a phone the result stays high enough to show who won.
  styles: ':host { display: block; height: 100%; --low-peek: 17rem; }',
  providers: [DailyCreditService, { provide: BESIDE_SCORE, useValue: GhostScore }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Race {
  private readonly engine = inject(GameEngineService);
  private readonly verified = injectVerifiedReplay();
  private readonly credit = inject(DailyCreditService);
  private readonly day = challengeDayOf(this.verified, this.credit.today());

  protected readonly request = raceAgainst(
    this.verified,
    this.day === null ? null : this.credit.contestOn(this.day),
  );
  protected readonly dayNote = computed(() => {
    if (this.day === null) return '';
    return this.credit.isLate(this.day)
      ? $localize`This is the challenge of ${longDate(this.day)}:date:, which earns medals but no streak now.`
      : $localize`This is the challenge of ${longDate(this.day)}:date:.`;
  });
  private readonly ghostFinish = ghostFinishOf(this.verified);

  protected readonly challenger = this.verified.challenger;
  protected readonly target = raceTarget(this.ghostFinish, this.challenger);
  protected readonly ghostNote = ghostNoteOf(this.verified);
  protected readonly verdict = toSignal(
    this.engine.frames$.pipe(
      filter(({ phase }) => phase === 'over'),
      map(({ status, playedMs }) =>
        raceVerdict(finishOf(status, playedMs), this.ghostFinish, this.challenger),
      ),
    ),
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
