/** Finds the control that a key, a button or a swipe means, and does what it says in this phase. */
import { inject, Injectable } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Control, InputControl, PadButton, PlayCommand } from '@app/game/control';
import { GameEngineService } from '@app/game/game-engine.service';
import { GENERAL_CONTROLS } from '@app/game/general-controls';
import { samePoint, type Direction, type Point } from '@engine/geometry';
import { GameSession } from '../game-session';

function isFor(control: Control, player: number): boolean {
  return (control.player ?? player) === player;
}

@Injectable()
export class ControlsService {
  private readonly engine = inject(GameEngineService);
  private readonly play = inject(GameSession);
  private readonly settings = inject(SettingsService);

  /** The control that last paused the game. It can always end that pause. */
  private pausedBy: Control | undefined;

  /** Whether a dialog or the drawer is in front of the game, and so has the controls. */
  get isCovered(): boolean {
    return !!document.querySelector('[role="dialog"], [role="alertdialog"], .mat-drawer-opened');
  }

  private get own(): readonly Control[] {
    return this.play.screen()?.controls.list ?? [];
  }

  /** One press may go by several names. Under any of them, the game's own keys come first. */
  forKey(...names: readonly string[]): Control | undefined {
    const ownsPause = this.engine.phase() === 'paused' && this.play.screen()?.controls.ownsPause;
    const general = GENERAL_CONTROLS.filter((control) => !ownsPause || control === this.pausedBy);
    return [...this.own, ...general].find(
      ({ action }) => action && this.settings.keysOf(action).some((key) => names.includes(key)),
    );
  }

  /** A gamepad has few buttons, so outside play they work the panel before the game. */
  forPad(button: PadButton, player: number, aim: Point): Control | undefined {
    const isRunning = this.engine.phase() === 'running';
    if (isRunning && button === 'start') return { command: 'pause' };
    return [...(isRunning ? [] : GENERAL_CONTROLS), ...this.own].find(
      (control) =>
        control.pad?.includes(button) &&
        isFor(control, player) &&
        samePoint(control.aim ?? aim, aim),
    );
  }

  forSwipe(direction: Direction, player: number): Control | undefined {
    return this.own.find((control) => control.swipe === direction && isFor(control, player));
  }

  press(control: Control): void {
    if (this.engine.phase() === 'running')
      this.pausedBy = 'command' in control && control.command === 'pause' ? control : undefined;
    if ('command' in control) this.command(control.command);
    else this.input(control);
  }

  release(control: Control): void {
    // A key may have been held since another game, whose inputs mean nothing to this one.
    if ('release' in control && this.own.includes(control))
      this.engine.send({ type: 'input', input: control.release });
  }

  private input({ input, resumes }: InputControl): void {
    if (resumes) this.engine.send({ type: 'resume', countdownMs: 0 });
    this.engine.send({ type: 'input', input });
  }

  private command(command: PlayCommand): void {
    const { play } = this;
    const isPaused = this.engine.phase() === 'paused';
    switch (command) {
      case 'start':
        play.start();
        break;
      case 'pause':
        if (isPaused) play.resume();
        else play.pause();
        break;
      case 'proceed':
        if (play.hasSettled()) play.restart();
        else if (isPaused) play.resume();
        else play.start();
        break;
      case 'restart':
        if (isPaused || play.hasSettled()) play.restart();
        break;
      case 'mute':
        this.settings.toggleMute();
        break;
      case 'quit':
        play.quit();
        break;
    }
  }
}
