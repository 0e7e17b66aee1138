/** Follows whether the tab is out of view. */
import { DOCUMENT, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';

export function injectIsHidden(): Signal<boolean> {
  const document = inject(DOCUMENT);
  return toSignal(fromEvent(document, 'visibilitychange').pipe(map(() => document.hidden)), {
    initialValue: document.hidden,
  });
}
