/** Makes its host the home of the focus, which returns there after a click on a button or a link. */
import { DestroyRef, Directive, DOCUMENT, ElementRef, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { FocusService } from './focus.service';

@Directive({ selector: '[appFocusHome]', host: { tabindex: '-1' } })
export class FocusHome {
  /** A part of the page in which a clicked control keeps the focus. */
  readonly exceptWithin = input<HTMLElement | null>(null);

  private readonly focus = inject(FocusService);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(DestroyRef).onDestroy(this.focus.setHome(host));
    fromEvent<MouseEvent>(inject(DOCUMENT), 'click')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.afterClick(event));
  }

  private afterClick({ detail: clicks, target }: MouseEvent): void {
    // A click made by a key has a count of 0, and that player is moving the focus on purpose.
    if (clicks === 0 || !(target instanceof Element)) return;
    if (this.exceptWithin()?.contains(target)) return;
    if (target.closest('button, a')) this.focus.goHome();
    else this.focus.renewOffer();
  }
}
