/** When a pause or a result has settled: the presses that were meant for the game have stopped. */
import type { Phase } from '@engine/runtime/protocol';
import { map, of, startWith, switchMap, take, timer, type Observable } from 'rxjs';

/** A press that comes sooner than this after the game stopped, or after another, is a stray one. */
export const SETTLE_MS = 500;

/** Once settled it stays so until the phase changes, so the next press can work the panel. */
export function settling(
  phase$: Observable<Phase>,
  presses$: Observable<unknown>,
): Observable<boolean> {
  const settles$ = presses$.pipe(
    startWith(null),
    switchMap(() => timer(SETTLE_MS)),
    take(1),
    map(() => true),
    startWith(false),
  );
  return phase$.pipe(
    switchMap((phase) => (phase === 'paused' || phase === 'over' ? settles$ : of(false))),
  );
}
