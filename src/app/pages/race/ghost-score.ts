/** The ghost's score at this moment of the race, to stand beside the player's. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GhostLabel } from '@app/stage/ghost/ghost-label';
import {
  injectVerifiedReplay,
  VerificationService,
} from '../common/verification/verification.service';

@Component({
  selector: 'app-ghost-score',
  imports: [GhostLabel],
  template: `
    <app-ghost-label>
      @if (challenger) {
        <bdi>{{ challenger }}</bdi> {{ status().scores[0] ?? 0 }}
      } @else {
        <ng-container i18n>Ghost {{ status().scores[0] ?? 0 }}</ng-container>
      }
    </app-ghost-label>
  `,
  styles: 'bdi { max-width: 4em; overflow: hidden; text-overflow: ellipsis; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostScore {
  protected readonly status = inject(VerificationService).engine.status;
  protected readonly challenger = injectVerifiedReplay().challenger;
}
