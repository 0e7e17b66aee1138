/** Gives its host the focus when a condition turns true, so that Enter or Space presses it. */
import { afterRenderEffect, Directive, ElementRef, inject, input } from '@angular/core';
import { FocusService } from './focus.service';

@Directive({ selector: '[appOfferFocus]' })
export class OfferFocus {
  readonly appOfferFocus = input.required<boolean>();

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const focus = inject(FocusService);
    afterRenderEffect(() => {
      if (this.appOfferFocus()) focus.offer(host);
    });
  }
}
