/** The moments at which whatever is unsaved must be written. */
import { filter, fromEvent, merge, type Observable } from 'rxjs';

/** Emits when the page closes, and when it is hidden: a phone may end a hidden tab unannounced. */
export function lastChanceToSave(): Observable<unknown> {
  const hidden$ = fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden));
  return merge(hidden$, fromEvent(window, 'pagehide'));
}
