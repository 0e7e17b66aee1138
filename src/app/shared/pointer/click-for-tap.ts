/** Makes the click of a tap that the browser may make none of, so that there is exactly one. */
import { filter, fromEvent, merge, takeUntil, timer, type Observable } from 'rxjs';

/** A browser's own click follows the lift of the finger sooner than this. */
const CLICK_DELAY_MS = 500;

function captured(type: string): Observable<MouseEvent> {
  return fromEvent<MouseEvent>(document, type, { capture: true });
}

/** The browser's own would land on whatever has taken the control's place, so it is dropped. */
export function clickForTap(control: HTMLElement): void {
  control.click();
  merge(captured('mousedown'), captured('click'))
    .pipe(
      // A click made by a key has a count of 0.
      filter(({ detail: clicks }) => clicks > 0),
      takeUntil(merge(captured('pointerdown'), timer(CLICK_DELAY_MS))),
    )
    .subscribe((event) => {
      event.preventDefault();
      event.stopPropagation();
    });
}
