/** Where a game is played: its stage, and beside it the panel for the current phase. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  output,
  untracked,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { SpeedPicker } from '@app/game/mode';
import { AutopilotPanel } from '@app/session/autopilot/autopilot-panel';
import { PlannedPath } from '@app/session/autopilot/planned-path';
import { GameSession, type PlayRequest } from '@app/session/game-session';
import { ControlsService } from '@app/session/input/controls.service';
import { GamepadInput } from '@app/session/input/gamepad-input';
import { KeyboardInput } from '@app/session/input/keyboard-input';
import { OnScreenPad } from '@app/session/input/on-screen-pad';
import { SwipeInput } from '@app/session/input/swipe-input';
import { Countdown } from '@app/session/overlays/countdown';
import { PauseOverlay } from '@app/session/overlays/pause-overlay';
import { Briefing } from '@app/session/panels/briefing';
import { GameOptions } from '@app/session/panels/game-options';
import { PhaseButtons } from '@app/session/panels/phase-buttons';
import { Result } from '@app/session/panels/result';
import { RecorderService } from '@app/session/recording/recorder.service';
import { Announcer } from '@app/session/subscribers/announcer';
import { GameStage } from '@app/session/view/game-stage';
import { TickHook } from '@app/session/view/tick-hook';
import { controlClicks } from '@app/shared/focus/control-clicks';
import { AppearanceService } from '@app/stage/appearance.service';
import { filter } from 'rxjs';

@Component({
  selector: 'app-play-area',
  imports: [
    AutopilotPanel,
    Briefing,
    Countdown,
    GameOptions,
    GameStage,
    MatButton,
    OnScreenPad,
    PauseOverlay,
    PhaseButtons,
    PlannedPath,
    Result,
  ],
  templateUrl: './play-area.html',
  styleUrl: './play-area.scss',
  providers: [GameSession, RecorderService, ControlsService],
  hostDirectives: [Announcer, GamepadInput, KeyboardInput, SwipeInput, TickHook],
  host: { '[attr.data-phase]': 'engine.phase()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayArea {
  readonly request = input.required<PlayRequest>();
  readonly speeds = input<SpeedPicker | null>(null);
  readonly speedChosen = output<string>();

  protected readonly engine = inject(GameEngineService);
  protected readonly play = inject(GameSession);
  private readonly settings = inject(SettingsService).value;
  private readonly isTouchScreen = inject(AppearanceService).isTouchScreen;
  protected readonly wantsPad = computed(
    () =>
      this.settings().onScreenPad ||
      (this.isTouchScreen() && !!this.request().screen.controls.needsButtons),
  );
  protected readonly hasScored = computed(() => this.engine.status().scores.some(Boolean));
  private readonly board = viewChild.required<ElementRef<HTMLElement>>('board');

  constructor() {
    effect(() => {
      const request = this.request();
      untracked(() => this.play.open(request));
    });
    afterRenderEffect(() => {
      // The button that was pressed is gone in the new phase, and would take the focus with it.
      if (this.engine.phase()) this.focusBoard();
    });

    controlClicks()
      .pipe(
        filter((control) => !control.closest('app-result')),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.focusBoard());
  }

  private focusBoard(): void {
    if (document.activeElement?.closest('.cdk-overlay-container, .mat-drawer-over')) return;
    this.board().nativeElement.focus({ preventScroll: true });
  }
}
