/** The ghost's score at this moment of the race, to stand beside the player's. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GhostLabel } from '@app/stage/ghost/ghost-label';
import { VerificationService } from '../common/verification/verification.service';

@Component({
  selector: 'app-ghost-score',
  imports: [GhostLabel],
  template: `<app-ghost-label>Ghost {{ status().scores[0] ?? 0 }}</app-ghost-label>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostScore {
  protected readonly status = inject(VerificationService).engine.status;
}
