/** Follows the date on the player's calendar. */
import { DOCUMENT, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, interval, map, merge } from 'rxjs';
import { dayAt, type Day } from './day';

/** One long timer would stop while the device sleeps, and miss a change of the clocks. */
const POLL_MS = 1000;

export function injectToday(): Signal<Day> {
  const looks$ = merge(interval(POLL_MS), fromEvent(inject(DOCUMENT), 'visibilitychange'));
  return toSignal(looks$.pipe(map(() => dayAt(Date.now()))), { initialValue: dayAt(Date.now()) });
}
