/** Tells whether a replay is one of a daily challenge. */
import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { dayAt, type Day } from '@app/data/results/day';
import type { WatchRequest } from '@app/session/session-request';
import { catchError, from, of } from 'rxjs';

async function findDay({ address, normalisedAddress, replay }: WatchRequest): Promise<Day | null> {
  if (address.mode !== 'custom') return null;
  const { dayOfGame } = await import('@app/catalogue/daily/daily-request');
  return dayOfGame({ seed: replay.seed, normalisedAddress }, dayAt(Date.now()));
}

/** The challenge's day, or null. If the daily lists cannot be loaded, it passes as a custom game. */
export function injectChallengeDay(request: WatchRequest): Signal<Day | null> {
  return toSignal(from(findDay(request)).pipe(catchError(() => of(null))), { initialValue: null });
}
