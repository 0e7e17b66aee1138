/** Polls the gamepads while any is connected. The first is player one's, and so on. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Control, PadButton } from '@app/game/control';
import { CoverService } from '@app/shared/cover/cover.service';
import { ControlsService } from './controls.service';
import { aimOf, buttonsDown, padPolls, seated, type Seats } from './gamepad';

function keyOf({ index }: Gamepad, button: PadButton): string {
  return `${index} ${button}`;
}

@Directive()
export class GamepadInput {
  private readonly controls = inject(ControlsService);
  private readonly isCovered = inject(CoverService).isCovered;
  /** What each button that is down meant when it was pressed, by pad and button. */
  private held = new Map<string, Control | undefined>();
  private seats: Seats = [];

  constructor() {
    padPolls()
      .pipe(takeUntilDestroyed())
      .subscribe((pads) => this.read(pads));
  }

  private read(pads: readonly Gamepad[]): void {
    const down = new Map<string, Control | undefined>();
    this.seats = seated(
      this.seats,
      pads.map(({ index }) => index),
    );
    for (const pad of pads) {
      const player = this.seats.indexOf(pad.index);
      const isHeld = (button: PadButton): boolean => this.held.has(keyOf(pad, button));
      for (const button of new Set(buttonsDown(pad, isHeld))) {
        const key = keyOf(pad, button);
        const isNew = !isHeld(button);
        const control = isNew
          ? this.controls.forPad(button, player, aimOf(pad))
          : this.held.get(key);
        down.set(key, control);
        if (isNew && control && !this.isCovered()) this.controls.press(control);
      }
    }
    for (const [key, control] of this.held) {
      if (control && !down.has(key)) this.controls.release(control);
    }
    this.held = down;
  }
}
