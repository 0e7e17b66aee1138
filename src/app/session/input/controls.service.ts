/** Finds the control that a key, a button or a swipe means, and does what it says in this phase. */
import { computed, inject, Injectable } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type {
  CommandControl,
  Control,
  Controls,
  InputControl,
  PadButton,
  PlayCommand,
} from '@app/game/control';
import { GENERAL_CONTROLS } from '@app/game/general-controls';
import { FocusService } from '@app/shared/focus/focus.service';
import { samePoint, type Direction, type Point } from '@engine/geometry';
import { GameSession } from '../game-session';
import { controlsOf } from '../session-request';

const NO_CONTROLS: Controls = { list: [], hints: [], touchHint: '' };

function isFor(control: Control, player: number): boolean {
  return (control.player ?? player) === player;
}

@Injectable()
export class ControlsService {
  private readonly session = inject(GameSession);
  private readonly settings = inject(SettingsService);
  private readonly focus = inject(FocusService);
  /** Pause is a toggle: whatever a game's rules, the control that paused it also resumes it. */
  private pauseToggle: Control | null = null;

  /** The game's own controls, as far as this kind of session has them. */
  readonly own = computed(() => {
    const request = this.session.request();
    return request ? controlsOf(request) : NO_CONTROLS;
  });

  /** One press may go by several names. Under any of them, the game's own keys come first. */
  forKey(...names: readonly string[]): Control | undefined {
    return [...this.own().list, ...GENERAL_CONTROLS].find(
      ({ action }) => action && this.settings.keysOf(action).some((key) => names.includes(key)),
    );
  }

  /** A gamepad has few buttons, so outside play they work the panel before the game. */
  forPad(button: PadButton, player: number, aim: Point): Control | undefined {
    const isRunning = this.session.phase() === 'running';
    if (isRunning && button === 'start') return { command: 'pause' };
    return [...(isRunning ? [] : GENERAL_CONTROLS), ...this.own().list].find(
      (control) =>
        control.pad?.includes(button) &&
        isFor(control, player) &&
        samePoint(control.aim ?? aim, aim),
    );
  }

  /** Whose finger it is that lands at a place, from 0 to 1 across and down the play area. */
  playerAt(place: Point): number {
    return this.own().playerAt?.(place, this.session.isTurned()) ?? (place.x < 0.5 ? 0 : 1);
  }

  forSwipe(direction: Direction, player: number): Control | undefined {
    return this.own().list.find((control) => control.swipe === direction && isFor(control, player));
  }

  press(control: Control): void {
    const phase = this.session.phase() ?? 'ready';
    this.session.notePress();
    if (phase === 'running') {
      this.pauseToggle = 'command' in control && control.command === 'pause' ? control : null;
    }
    if (phase === 'ready' && control.startsFirst) this.session.start();
    else if ('input' in control) this.sendInput(control);
    else if (typeof control.command === 'function') control.command();
    else if (this.isLive(control)) this.obey(control.command);
  }

  release(control: Control): void {
    // A key may have been held since another game, whose inputs mean nothing to this one.
    if ('release' in control && this.own().list.includes(control)) {
      this.session.input(control.release);
    }
  }

  /** The page learns of a pause a moment late, so the worker decides whether an input counts. */
  private sendInput(control: InputControl): void {
    if (this.own().whilePaused?.includes(control)) this.session.resumeAtOnce();
    const { input, whenTurned = input } = control;
    this.session.input(this.session.isTurned() ? whenTurned : input);
  }

  private isLive(control: CommandControl): boolean {
    if (this.session.phase() !== 'paused' || control === this.pauseToggle) return true;
    return this.own().whilePaused?.includes(control) ?? true;
  }

  /** A result's main button is the one on offer. It plays again, unless it leads to a next level. */
  private goOn(): void {
    if (!this.focus.pressOffered()) this.session.restart();
  }

  private obey(command: PlayCommand): void {
    const { session } = this;
    const isPaused = session.phase() === 'paused';
    const isOver = session.phase() === 'over';
    const canPlayAgain = isOver && session.isSettled();
    switch (command) {
      case 'start':
        session.start();
        break;
      case 'pause':
        if (isPaused) session.resume();
        else session.pause();
        break;
      case 'proceed':
        if (canPlayAgain) this.goOn();
        else if (isPaused) session.resume();
        else session.start();
        break;
      case 'restart':
        if (isPaused || canPlayAgain) session.restart();
        break;
      case 'retry':
        session.restart();
        break;
      case 'mute':
        this.settings.toggleMute();
        break;
      case 'quit':
        if (!isOver || session.isSettled()) session.quit();
        break;
    }
  }
}
