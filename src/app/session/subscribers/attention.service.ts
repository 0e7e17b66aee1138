/** Knows whether the player can see and reach the game. */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import {
  BehaviorSubject,
  combineLatest,
  defer,
  distinctUntilChanged,
  EMPTY,
  fromEvent,
  map,
  merge,
  startWith,
  type Observable,
} from 'rxjs';

@Injectable({ providedIn: 'root' })
export class AttentionService {
  private readonly document = inject(DOCUMENT);
  private readonly isCovered$ = new BehaviorSubject(false);

  private readonly isInFront$ = defer(() =>
    merge(
      fromEvent(this.document, 'visibilitychange').pipe(map(() => !this.document.hidden)),
      fromEvent(window, 'blur').pipe(map(() => false)),
      fromEvent(window, 'focus').pipe(map(() => true)),
    ).pipe(startWith(!this.document.hidden)),
  );

  /** False while the tab is hidden, the window has lost the focus, or the drawer covers the page. */
  readonly isPresent$: Observable<boolean> = combineLatest([this.isInFront$, this.isCovered$]).pipe(
    map(([isInFront, isCovered]) => isInFront && !isCovered),
  );

  /** The same, only when it changes. */
  readonly presence$: Observable<boolean> = this.isPresent$.pipe(distinctUntilChanged());

  /** Emits when a phone is turned. Older Safari has only the window's event. */
  readonly turned$: Observable<Event> = merge(
    'orientation' in screen ? fromEvent(screen.orientation, 'change') : EMPTY,
    fromEvent(window, 'orientationchange'),
  );

  setCovered(isCovered: boolean): void {
    this.isCovered$.next(isCovered);
  }
}
