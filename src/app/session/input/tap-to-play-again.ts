/** Plays again at a click or a tap on its host, once the result has settled. */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, fromEvent, map, withLatestFrom } from 'rxjs';
import { GameSession } from '../game-session';

@Directive({ selector: '[appTapToPlayAgain]' })
export class TapToPlayAgain {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const session = inject(GameSession);
    const isOnOffer = (): boolean => session.phase() === 'over' && session.isSettled();
    // A button that was held from play and let go afterwards is a click too, and must not count.
    const wasOnOffer$ = fromEvent(host, 'pointerdown').pipe(map(isOnOffer));
    fromEvent(host, 'click')
      .pipe(
        withLatestFrom(wasOnOffer$),
        filter(([{ target }, wasOnOffer]) => wasOnOffer && isOnOffer() && isOnField(target)),
        takeUntilDestroyed(),
      )
      .subscribe(() => session.restart());
  }
}

function isOnField(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest('app-arena .field');
}
