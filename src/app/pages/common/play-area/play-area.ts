/**
 * Where a game is played: its stage, and beside it the panel for the current phase. It opens the
 * page's `GameSession`, and attaches the input devices and the session's subscribers.
 */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  effect,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
  untracked,
  viewChild,
  type OnDestroy,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { SpeedPicker } from '@app/game/mode';
import { AutopilotPanel, PlannedPath } from '@app/session/autopilot/autopilot-parts';
import { GameSession, type RunOffers } from '@app/session/game-session';
import { ControlsService } from '@app/session/input/controls.service';
import { GamepadInput } from '@app/session/input/gamepad-input';
import { KeyboardInput } from '@app/session/input/keyboard-input';
import { OnScreenPad } from '@app/session/input/on-screen-pad';
import { StrayPresses } from '@app/session/input/stray-presses';
import { SwipeInput } from '@app/session/input/swipe-input';
import { TapToPlayAgain } from '@app/session/input/tap-to-play-again';
import { injectIsRecord } from '@app/session/is-record';
import { Confetti } from '@app/session/overlays/confetti';
import { Countdown } from '@app/session/overlays/countdown';
import { PauseOverlay } from '@app/session/overlays/pause-overlay';
import { SteeringLesson } from '@app/session/overlays/steering-lesson';
import { Briefing } from '@app/session/panels/briefing';
import { GameOptions } from '@app/session/panels/game-options';
import { PauseBanner } from '@app/session/panels/pause-banner';
import { PhaseButtons } from '@app/session/panels/phase-buttons';
import { Result } from '@app/session/panels/result';
import { FinishedRunsService } from '@app/session/recording/finished-runs.service';
import { ResumeService } from '@app/session/recording/resume.service';
import { RunRecorder } from '@app/session/recording/run-recorder';
import {
  contestOf,
  controlsOf,
  isWonByPerson,
  scoringOf,
  type PlayRequest,
} from '@app/session/session-request';
import { titleOf } from '@app/session/session-words';
import { Announcer } from '@app/session/subscribers/announcer';
import { AutoPause } from '@app/session/subscribers/auto-pause';
import { AutoStart } from '@app/session/subscribers/auto-start';
import { CueSounds } from '@app/session/subscribers/cue-sounds';
import { CueVibration } from '@app/session/subscribers/cue-vibration';
import { GameMusic } from '@app/session/subscribers/game-music';
import { LastGameKeeper } from '@app/session/subscribers/last-game-keeper';
import { ScoreSaver } from '@app/session/subscribers/score-saver';
import { GameStage } from '@app/session/view/game-stage';
import { TickHook } from '@app/session/view/tick-hook';
import { FocusHome } from '@app/shared/focus/focus-home';
import { FocusService } from '@app/shared/focus/focus.service';
import { tabTitle } from '@app/shared/formatting/tab-title';
import { isolate } from '@app/shared/language/isolate';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { AppearanceService } from '@app/stage/appearance.service';
import { defer, map, of } from 'rxjs';
import { reportProgress } from '../achievements/report-progress';
import { GameTopTen } from './game-top-ten';
import { RunActions } from './run-actions';

@Component({
  selector: 'app-play-area',
  imports: [
    AutopilotPanel,
    Briefing,
    Confetti,
    Countdown,
    FocusHome,
    GameOptions,
    GameStage,
    GameTopTen,
    LoadFailure,
    MatButton,
    OnScreenPad,
    PauseBanner,
    PauseOverlay,
    PhaseButtons,
    PlannedPath,
    Result,
    RunActions,
    SteeringLesson,
    TapToPlayAgain,
  ],
  templateUrl: './play-area.html',
  styleUrl: './play-area.scss',
  providers: [ControlsService],
  hostDirectives: [
    Announcer,
    AutoPause,
    AutoStart,
    CueSounds,
    CueVibration,
    GameMusic,
    GamepadInput,
    KeyboardInput,
    LastGameKeeper,
    ScoreSaver,
    RunRecorder,
    StrayPresses,
    SwipeInput,
    TickHook,
  ],
  host: { '[attr.data-phase]': 'session.phase()', '[class.settled]': 'session.isSettled()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayArea implements OnDestroy {
  readonly request = input.required<PlayRequest>();
  readonly speeds = input<SpeedPicker | null>(null);
  readonly speedChosen = output<string>();

  protected readonly session = inject(GameSession);
  protected readonly engine = inject(GameEngineService);
  private readonly injector = inject(Injector);
  private readonly resume = inject(ResumeService);
  private readonly finished = inject(FinishedRunsService);
  private readonly settings = inject(SettingsService).value;
  private readonly isTouchScreen = inject(AppearanceService).isTouchScreen;

  private readonly name = computed(() =>
    contestOf(this.request()) ? undefined : this.request().screen.nameIn?.(this.injector),
  );

  protected readonly title = computed(() => this.name() ?? titleOf(this.request()));
  protected readonly boardLabel = computed(() => $localize`${isolate(this.title())}:game: board`);
  protected readonly scoring = computed(() => scoringOf(this.request()));
  protected readonly wantsPad = computed(
    () =>
      this.settings().onScreenPad ||
      (this.isTouchScreen() && !!controlsOf(this.request()).needsButtons),
  );
  private readonly padControls = computed(() =>
    this.wantsPad() ? controlsOf(this.request()).list.filter(({ button }) => button) : [],
  );
  protected readonly hasTwoPads = computed(() => this.padControls().some(({ player }) => player));
  protected readonly padRows = computed(() =>
    Math.max(0, ...this.padControls().map(({ button }) => button?.row ?? 0)),
  );
  protected readonly isCrashLow = signal(false);
  protected readonly isAgain = toSignal(
    this.session.runLeaving$.pipe(map((reason) => reason === 'restart')),
  );
  protected readonly isRecord = injectIsRecord();
  protected readonly deservesConfetti = computed(
    () => this.isRecord() || isWonByPerson(this.request(), this.engine.status().outcome),
  );
  protected readonly hasScored = computed(() => this.engine.status().scores.some(Boolean));
  protected readonly resultPanel = viewChild<unknown, ElementRef<HTMLElement>>('result', {
    read: ElementRef,
  });

  constructor() {
    const [focus, router, page] = [inject(FocusService), inject(Router), inject(DOCUMENT)];
    effect(() => {
      const request = this.request();
      untracked(() => this.session.open(request, this.offersFor(request)));
    });
    effect(() => {
      // Each navigation names the tab after the mode.
      const name = router.lastSuccessfulNavigation() && this.name();
      if (name) page.title = tabTitle(isolate(name));
    });
    afterRenderEffect(() => {
      // The button that was pressed is gone in the new phase, and would take the focus with it.
      if (this.session.phase()) focus.goHome();
    });
    subscribeOnceRendered(this.session.quit$, () => void router.navigate(['/menu']));
    reportProgress(this.session);
  }

  /** The session is closed from here, while its subscribers are still there to save the run. */
  ngOnDestroy(): void {
    this.session.close();
  }

  private offersFor(request: PlayRequest): RunOffers {
    return defer(() => {
      const finished = this.finished.find(request);
      return finished ? of(finished) : this.resume.offersFor(request);
    });
  }
}
