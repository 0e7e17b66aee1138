/** A star, gold when it is earned and hollow until then. It is as large as the text. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';

@Component({
  selector: 'app-star',
  template: `
    <svg viewBox="-12 -12.5 24 24">
      <path d="M0-10.4l3.4 6.2l6.9 1.3l-4.8 5.1l.9 7l-6.4-3l-6.4 3l.9-7l-4.8-5.1l6.9-1.3z" />
      @if (isEarned()) {
        <path class="shine" d="M-5-1.4l3-.6l1.6-3" />
      }
    </svg>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      width: 1em;
      height: 1em;
    }
    svg {
      width: 100%;
      fill: var(--mat-sys-surface-container-highest);
      stroke: var(--mat-sys-outline);
      stroke-width: 1.6;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    :host(.earned) svg {
      fill: #ffd23f;
      stroke: #9a5b00;
    }
    .shine {
      fill: none;
      stroke: #fffbe0;
    }
  `,
  host: { class: 'own-colours', 'aria-hidden': 'true', '[class.earned]': 'isEarned()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StarIcon {
  readonly isEarned = input(true);
}
