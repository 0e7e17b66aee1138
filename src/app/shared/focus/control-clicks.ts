import { filter, fromEvent, map, type Observable } from 'rxjs';

/**
 * The buttons and links that a pointer clicks, outside dialogs and menus. After such a click Space
 * and Enter should be the game's again. A key's click has no count, and is left out.
 */
export function controlClicks(): Observable<Element> {
  return fromEvent<MouseEvent>(document, 'click').pipe(
    map(({ detail, target }) =>
      detail > 0 && target instanceof Element ? target.closest('button, a') : null,
    ),
    filter(
      (control): control is Element => !!control && !control.closest('.cdk-overlay-container'),
    ),
  );
}
