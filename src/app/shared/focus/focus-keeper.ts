/** When the control that has the focus is removed, gives the focus to the nearest thing around it. */
import { afterEveryRender, Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';

/** It can have the focus just this once, so that a later click on it takes none from the game. */
function lendFocus(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

@Directive({ selector: '[appFocusKeeper]' })
export class FocusKeeper {
  /** What last had the focus in the host, and then everything around it. */
  private path: readonly HTMLElement[] = [];

  constructor() {
    fromEvent(inject<ElementRef<HTMLElement>>(ElementRef).nativeElement, 'focusin')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        this.path = event.composedPath().filter((node) => node instanceof HTMLElement);
      });
    afterEveryRender(() => this.keep());
  }

  private keep(): void {
    if (this.path[0]?.isConnected !== false) return;
    const nearest = this.path.find(({ isConnected }) => isConnected);
    this.path = [];
    if (nearest && document.activeElement === document.body) lendFocus(nearest);
  }
}
