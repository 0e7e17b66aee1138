/** Offers its host the focus while a condition is true, so that Enter or Space presses it. */
import { afterRenderEffect, Directive, ElementRef, inject, input } from '@angular/core';
import { FocusService } from './focus.service';

@Directive({ selector: '[appOfferFocus]' })
export class OfferFocus {
  readonly appOfferFocus = input.required<boolean>();

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const focus = inject(FocusService);
    afterRenderEffect((onCleanup) => {
      if (this.appOfferFocus()) onCleanup(focus.offer(host));
    });
  }
}
