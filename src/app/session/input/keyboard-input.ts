/** Hands key presses to the game, unless a dialog, a text field or a focused button wants them. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Control } from '@app/game/control';
import { CoverService } from '@app/shared/cover/cover.service';
import { fromEvent } from 'rxjs';
import { ControlsService } from './controls.service';
import { meaningOf, ownNamesOf } from './pressed-key';

const TAKES_EVERY_KEY = 'input, textarea, select, [role="combobox"]';
const TAKES_ACTIVATION = 'button, a[href], summary';
const ACTIVATION_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** Whether a key belongs to the browser, a text field or a focused button. */
export function isMeantElsewhere(event: KeyboardEvent): boolean {
  const { target, code, repeat } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return true;
  if (!(target instanceof Element)) return false;
  // A key that is held from play must not press the button that the focus has moved to.
  const activates = ACTIVATION_KEYS.includes(code) && !repeat;
  return !!target.closest(activates ? `${TAKES_EVERY_KEY}, ${TAKES_ACTIVATION}` : TAKES_EVERY_KEY);
}

/** It subscribes to the events itself, since a host listener would run change detection for every key. */
@Directive()
export class KeyboardInput {
  private readonly controls = inject(ControlsService);
  private readonly isCovered = inject(CoverService).isCovered;
  private readonly held = new Map<string, Control>();

  constructor() {
    fromEvent<KeyboardEvent>(document, 'keydown')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.keyDown(event));
    fromEvent<KeyboardEvent>(document, 'keyup')
      .pipe(takeUntilDestroyed())
      .subscribe(({ code }) => this.keyUp(code));
  }

  private keyDown(event: KeyboardEvent): void {
    const control =
      this.controls.forKey(...ownNamesOf(event)) ?? this.controls.forKey(meaningOf(event));
    if (!control || this.isCovered() || isMeantElsewhere(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    this.held.set(event.code, control);
    this.controls.press(control);
  }

  private keyUp(code: string): void {
    const control = this.held.get(code);
    this.held.delete(code);
    if (control) this.controls.release(control);
  }
}
