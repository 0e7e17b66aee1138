/** Knows whether the player can see and reach the game. */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { CoverService } from '@app/shared/cover/cover.service';
import {
  combineLatest,
  defer,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  type Observable,
} from 'rxjs';

@Injectable({ providedIn: 'root' })
export class AttentionService {
  private readonly document = inject(DOCUMENT);
  private readonly isCovered$ = toObservable(inject(CoverService).isCovered);

  private readonly isInFront$ = defer(() =>
    merge(
      fromEvent(this.document, 'visibilitychange').pipe(map(() => !this.document.hidden)),
      fromEvent(window, 'blur').pipe(map(() => false)),
      fromEvent(window, 'focus').pipe(map(() => true)),
    ).pipe(startWith(!this.document.hidden)),
  );

  /** False while the tab is hidden, the window has lost the focus, or something covers the page. */
  readonly isPresent$: Observable<boolean> = combineLatest([this.isInFront$, this.isCovered$]).pipe(
    map(([isInFront, isCovered]) => isInFront && !isCovered),
  );

  /** Emits when a phone is turned. Older Safari has only the window's event. */
  readonly turned$: Observable<Event> = merge(
    'orientation' in screen ? fromEvent(screen.orientation, 'change') : EMPTY,
    fromEvent(window, 'orientationchange'),
  );

  /** The browser keeps the Escape that ends full screen, so this is the only sign of it. */
  readonly leftFullScreen$: Observable<Event> = fromEvent(this.document, 'fullscreenchange').pipe(
    filter(() => !this.document.fullscreenElement),
  );
}
