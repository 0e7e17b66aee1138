/** Says "New best!" over the board for a moment. */
import { ChangeDetectionStrategy, Component, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter } from 'rxjs';
import { StageContext } from '../stage-context';

const SHOWN_MS = 1600;
const FADE: PropertyIndexedKeyframes = { opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.8, 1] };

@Component({
  selector: 'app-best-banner',
  template: '<ng-container i18n>New best!</ng-container>',
  styles: `
    :host {
      position: absolute;
      top: 4%;
      left: 50%;
      padding: 0.125em 0.75em;
      border-radius: 1em;
      background: #ffd23f;
      color: #2b1d00;
      font: 600 clamp(0.875rem, 3.5cqmin, 2rem) / 1.4 var(--font-display);
      white-space: nowrap;
      opacity: 0;
      pointer-events: none;
      translate: -50%;
    }
  `,
  host: { class: 'page-direction', 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BestBanner {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(StageContext)
      .cues$.pipe(
        filter(({ cue }) => cue === 'best'),
        takeUntilDestroyed(),
      )
      .subscribe(() => host.animate(FADE, SHOWN_MS));
  }
}
