/** When the control that has the focus is removed, gives the focus to its nearest ancestor. */
import { afterEveryRender, Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { FocusService } from './focus.service';

@Directive({ selector: '[appFocusKeeper]' })
export class FocusKeeper {
  private readonly focus = inject(FocusService);
  /** The element that last had the focus in the host, and then its ancestors. */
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
    if (nearest) this.focus.rescue(nearest);
  }
}
