/** Polls the gamepads while any is connected. The first is player one's, the second player two's. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { animationFrames, fromEvent, map, startWith, switchMap, takeWhile } from 'rxjs';
import type { Control } from './control';
import { ControlsService } from './controls.service';
import { aimOf, buttonsDown } from './gamepad';

/** The API is missing on plain HTTP in some browsers. */
function connectedPads(): Gamepad[] {
  return 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
}

@Directive()
export class GamepadInput {
  private readonly controls = inject(ControlsService);
  /** What each button that is down meant when it was pressed, by pad and button. */
  private held = new Map<string, Control | undefined>();

  constructor() {
    const polls$ = animationFrames().pipe(
      map(connectedPads),
      takeWhile((pads) => pads.length > 0, true),
    );
    fromEvent(window, 'gamepadconnected')
      .pipe(
        startWith(null),
        switchMap(() => polls$),
        takeUntilDestroyed(),
      )
      .subscribe((pads) => this.read(pads));
  }

  private read(pads: readonly Gamepad[]): void {
    const down = new Map<string, Control | undefined>();
    pads.forEach((pad, player) => {
      for (const button of new Set(buttonsDown(pad))) {
        const key = `${pad.index} ${button}`;
        const isNew = !this.held.has(key);
        const control = isNew
          ? this.controls.forPad(button, player, aimOf(pad))
          : this.held.get(key);
        down.set(key, control);
        if (isNew && control && !this.controls.isCovered) this.controls.press(control);
      }
    });
    for (const [key, control] of this.held) {
      if (control && !down.has(key)) this.controls.release(control);
    }
    this.held = down;
  }
}
