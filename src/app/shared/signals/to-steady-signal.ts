/** A signal of plain data that comes on every tick and seldom changes. */
import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Observable } from 'rxjs';

/** Values are compared by content, so an equal one runs no change detection. */
export function toSteadySignal<Value>(values$: Observable<Value>): Signal<Value | undefined> {
  return toSignal(values$, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
}
