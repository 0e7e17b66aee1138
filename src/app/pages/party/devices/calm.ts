/** Tells when everybody has stopped pressing, so that a press is meant for what is now on show. */
import { DOCUMENT, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import {
  debounceTime,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  switchMap,
  take,
  timer,
} from 'rxjs';
import { SeatDevicesService } from './seat-devices.service';

/** Longer than for one player, since a small child's mashing has gaps. */
export const QUIET_MS = 800;
/** One child who never stops must not hold up the others. */
export const MAX_WAIT_MS = 3000;

/** It turns true once `leastMs` have passed and then a quiet spell, and stays so. */
export function injectCalm(leastMs: number): Signal<boolean> {
  const page = inject(DOCUMENT);
  const quiet$ = merge(
    fromEvent(page, 'keydown'),
    // Nobody steers with a mouse.
    fromEvent<PointerEvent>(page, 'pointerdown').pipe(
      filter(({ pointerType }) => pointerType !== 'mouse'),
    ),
    inject(SeatDevicesService).presses$,
  ).pipe(startWith(null), debounceTime(QUIET_MS));
  const calm$ = timer(leastMs).pipe(
    switchMap(() => merge(quiet$, timer(MAX_WAIT_MS))),
    take(1),
    map(() => true),
  );
  return toSignal(calm$, { initialValue: false });
}
