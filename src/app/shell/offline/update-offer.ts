/** Offers a new version between games. Nothing reloads unless the player asks. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameEngineService } from '@app/game/game-engine.service';
import { OfflineService } from './offline.service';

@Component({
  selector: 'app-update-offer',
  imports: [MatButton],
  template: `
    @if (offline.hasUpdate() && phase() !== 'running' && phase() !== 'paused') {
      <span class="cdk-visually-hidden" i18n>A new version is ready.</span>
      <button matButton="filled" (click)="offline.update()" i18n>Update</button>
    }
  `,
  styles: ':host { display: flex; } button { padding-inline: 0.75rem; }',
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UpdateOffer {
  protected readonly offline = inject(OfflineService);
  protected readonly phase = inject(GameEngineService).phase;
}
