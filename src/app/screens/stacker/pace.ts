/** Pieces per second, by game time, so that a pause costs nothing and a replay shows the same. */
import { formatDecimal } from '@app/shared/formatting/numbers';
import type { Snapshot } from '@engine/runtime/protocol';
import { TICKS_PER_SECOND } from '@games/stacker/gravity';
import type { StackerTypes } from '@games/stacker/types';
import { distinctUntilChanged, map, type Observable } from 'rxjs';

type Moment = Pick<Snapshot<StackerTypes>, 'view' | 'tick' | 'phase'>;

/** To two decimals, and over a second at least, or the first piece would read as dozens. */
export function paceOf({ view, tick }: Pick<Moment, 'view' | 'tick'>): string {
  return formatDecimal(view.pieces / Math.max(1, tick / TICKS_PER_SECOND), 2);
}

function isSameReading(a: Moment, b: Moment): boolean {
  const secondOf = ({ tick }: Moment): number => Math.floor(tick / TICKS_PER_SECOND);
  return b.phase === 'running' && a.view.pieces === b.view.pieces && secondOf(a) === secondOf(b);
}

/** In play it is read at each piece and each second, since a figure that changes every tick is a blur. */
export function pacesIn(frames$: Observable<Moment>): Observable<string> {
  return frames$.pipe(distinctUntilChanged(isSameReading), map(paceOf));
}
