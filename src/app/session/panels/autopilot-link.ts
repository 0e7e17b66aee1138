/** Offers to hand a game to the autopilot, or says why it cannot play this one. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { AutopilotOffer } from '@app/game/screen';

@Component({
  selector: 'app-autopilot-link',
  imports: [MatButton, RouterLink],
  template: `
    @if (offer().refusal; as refusal) {
      <button matButton disabled disabledInteractive aria-describedby="autopilot-refusal" i18n>
        Watch the autopilot
      </button>
      <p id="autopilot-refusal" class="note">{{ refusal }}</p>
    } @else {
      <a
        matButton
        [routerLink]="[]"
        [queryParams]="{ autopilot: 1 }"
        queryParamsHandling="merge"
        i18n
        >Watch the autopilot</a
      >
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      --mat-button-text-container-height: 2rem;
      --mat-button-text-touch-target-display: none;
    }
    .note {
      font: var(--mat-sys-body-small);
      text-align: center;
    }
    :host(.refused) {
      display: var(--refusal-display, grid);
    }
    // On a phone there is room for the reason alone.
    @container play (orientation: portrait) or (height < 26rem) {
      button {
        display: none;
      }
    }
  `,
  host: { '[class.refused]': '!!offer().refusal' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AutopilotLink {
  readonly offer = input.required<AutopilotOffer>();
}
