/** Tells the session of every key, click and tap, even one that means nothing or hits nothing. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { GameSession } from '../game-session';

@Directive()
export class StrayPresses {
  constructor() {
    const session = inject(GameSession);
    merge(fromEvent(document, 'keydown'), fromEvent(document, 'pointerdown'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => session.notePress());
  }
}
