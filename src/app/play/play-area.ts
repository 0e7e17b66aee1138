/** Where a game is played: its stage, and beside it the panel for the current phase. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
} from '@angular/core';
import { inject, input, output, untracked, viewChild } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { filter } from 'rxjs';
import { AutopilotPanel } from '../autopilot/autopilot-panel';
import { PlannedPath } from '../autopilot/planned-path';
import { controlClicks } from '../input/control-clicks';
import { ControlsService } from '../input/controls.service';
import { GamepadInput } from '../input/gamepad-input';
import { KeyboardInput } from '../input/keyboard-input';
import { OnScreenPad } from '../input/on-screen-pad';
import { SwipeInput } from '../input/swipe-input';
import { RecorderService } from '../replays/recording/recorder.service';
import { AppearanceService } from '../settings/appearance.service';
import { SettingsService } from '../settings/settings.service';
import { Announcer } from './announcer';
import { GameEngineService } from './game-engine.service';
import type { SpeedPicker } from './mode';
import { Briefing } from './panel/briefing';
import { GameOptions } from './panel/game-options';
import { PhaseButtons } from './panel/phase-buttons';
import { Result } from './panel/result';
import { PlayService, type PlayRequest } from './play.service';
import { Countdown } from './stage/countdown';
import { GameStage } from './stage/game-stage';
import { PauseOverlay } from './stage/pause-overlay';
import { TickHook } from './tick-hook';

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
  providers: [PlayService, RecorderService, ControlsService],
  hostDirectives: [Announcer, GamepadInput, KeyboardInput, SwipeInput, TickHook],
  host: { '[attr.data-phase]': 'engine.phase()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayArea {
  readonly request = input.required<PlayRequest>();
  readonly speeds = input<SpeedPicker | null>(null);
  readonly speedChosen = output<string>();

  protected readonly engine = inject(GameEngineService);
  protected readonly play = inject(PlayService);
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
