/** Tells when everybody has stopped pressing, so that a press is meant for what is now on show. */
import { DOCUMENT, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { debounceTime, fromEvent, map, merge, startWith, switchMap, take, timer } from 'rxjs';
import { SeatDevicesService } from './seat-devices.service';

/** Longer than for one player, since a small child's mashing has gaps. */
export const QUIET_MS = 800;

/** It turns true once `leastMs` have passed and then a quiet spell, and stays so. */
export function injectCalm(leastMs: number): Signal<boolean> {
  const page = inject(DOCUMENT);
  const quiet$ = merge(
    fromEvent(page, 'keydown'),
    fromEvent(page, 'pointerdown'),
    inject(SeatDevicesService).presses$,
  ).pipe(startWith(null), debounceTime(QUIET_MS));
  const calm$ = timer(leastMs).pipe(
    switchMap(() => quiet$),
    take(1),
    map(() => true),
  );
  return toSignal(calm$, { initialValue: false });
}
