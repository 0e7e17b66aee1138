/** One round of a match: the board, with each seat in its corner. It has a session of its own. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  untracked,
  type OnDestroy,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { standingsOf } from '@app/data/party/match';
import type { RoundResult } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { ResumeService } from '@app/session/recording/resume.service';
import { RunRecorder } from '@app/session/recording/run-recorder';
import { Announcer } from '@app/session/subscribers/announcer';
import { CueSounds } from '@app/session/subscribers/cue-sounds';
import { CueVibration } from '@app/session/subscribers/cue-vibration';
import { GameMusic } from '@app/session/subscribers/game-music';
import { GameStage } from '@app/session/view/game-stage';
import { TickHook } from '@app/session/view/tick-hook';
import { FocusHome } from '@app/shared/focus/focus-home';
import { FocusService } from '@app/shared/focus/focus.service';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import type { Frame } from '@engine/runtime/protocol';
import type { SnakeTypes } from '@games/snake/core/state';
import mdiPause from '@mdi/svg/svg/pause.svg';
import { filter, map, pairwise, take, type Observable } from 'rxjs';
import { reportProgress } from '../../common/achievements/report-progress';
import { MatchService } from '../common/match.service';
import type { Round } from '../common/rounds';
import { injectShownParty } from '../common/shown-party';
import { keepPads } from '../devices/keep-pads';
import { RoundClockService } from './round-clock.service';
import { RoundPause } from './round-pause';
import { SeatCorner } from './seat-corner';
import { SeatSteering } from './seat-steering';
import { playersIn, verdictOn } from './verdict';

@Component({
  selector: 'app-party-round',
  imports: [FocusHome, GameStage, Icon, MatButton, MatIconButton, RoundPause, SeatCorner],
  templateUrl: './party-round.html',
  styleUrl: './party-round.scss',
  providers: [GameSession, RoundClockService],
  hostDirectives: [Announcer, CueSounds, CueVibration, GameMusic, RunRecorder, TickHook],
  host: { '[attr.data-phase]': 'session.phase()', '[class.touched]': 'hasTouchSeat()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyRound implements OnDestroy {
  readonly round = input.required<Round>();
  readonly decided = output<RoundResult>();

  private readonly match = inject(MatchService);
  private readonly shown = injectShownParty();

  protected readonly party = inject(PartyService);
  protected readonly session = inject(GameSession);
  protected readonly engine = inject(GameEngineService);
  protected readonly clock = inject(RoundClockService);
  protected readonly steering = new SeatSteering();

  private readonly frames$ = this.engine.frames$ as Observable<Frame<SnakeTypes>>;
  private readonly playersIn = toSteadySignal(
    this.frames$.pipe(map(({ view }) => playersIn(view))),
  );

  protected readonly pauseIcon = mdiPause;
  protected readonly standings = computed(() => standingsOf(this.shown()));
  protected readonly boardLabel = computed(
    () => $localize`${isolate(this.round().game.title)}:game: board`,
  );
  protected readonly hasTouchSeat = computed(() =>
    this.party.seats().some((seat) => seat?.device?.kind === 'touch'),
  );
  protected readonly isPaused = computed(
    () => this.clock.isHeld() && (this.session.phase() ?? 'over') !== 'over',
  );

  constructor() {
    const [resume, focus] = [inject(ResumeService), inject(FocusService)];
    effect(() => {
      const { request } = this.round();
      untracked(() => this.session.open(request, resume.offersFor(request)));
    });
    effect(() => {
      if (this.session.phase() === 'ready') untracked(() => this.begin());
    });
    afterRenderEffect(() => {
      // The button that was pressed is gone now, and would take the focus with it.
      this.isPaused();
      focus.goHome();
    });
    const end$ = this.frames$.pipe(
      pairwise(),
      filter(([, { phase }]) => phase === 'over'),
      take(1),
    );
    subscribeOnceRendered(end$, ([before, last]) => this.end(before, last));
    keepPads((button) => button === 'start' || !(this.isPaused() || this.engine.failure()));
    reportProgress(this.session);
  }

  /** The session is closed from here, while the recorder is still there to save the run. */
  ngOnDestroy(): void {
    this.session.close();
  }

  protected isOut(at: number): boolean {
    return this.playersIn()?.includes(this.round().lineUp.indexOf(at)) === false;
  }

  /** A restart gives the run up, so that the menu does not offer to go on with it. */
  protected giveUp(): void {
    this.session.restart();
    this.match.giveUp();
  }

  private begin(): void {
    if (this.match.begunHere() === this.round().seed && !this.clock.isHeld()) this.clock.countIn();
    else this.clock.hold();
  }

  private end(before: Frame<SnakeTypes>, { runId, status, view }: Frame<SnakeTypes>): void {
    const { lineUp } = this.round();
    const verdict = verdictOn({ status, view, wereIn: playersIn(before.view) }, lineUp);
    this.decided.emit({ runId, ...verdict, outcome: status.outcome ?? undefined, story: '' });
  }
}
