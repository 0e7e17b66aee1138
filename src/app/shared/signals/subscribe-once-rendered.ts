import { afterNextRender, DestroyRef, inject } from '@angular/core';
import type { Observable } from 'rxjs';

/**
 * Subscribes from a component's first render until it is destroyed. A component can exist for a
 * frame before its inputs are set and its view is built, as in a `@defer` block, and a subscription
 * made in its constructor would read them too early.
 */
export function subscribeOnceRendered<Value>(
  values$: Observable<Value>,
  next: (value: Value) => void,
): void {
  const destroyRef = inject(DestroyRef);
  afterNextRender(() => {
    const subscription = values$.subscribe(next);
    destroyRef.onDestroy(() => subscription.unsubscribe());
  });
}
