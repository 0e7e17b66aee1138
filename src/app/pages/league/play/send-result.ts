/** The button that sends the player's best run to the league's organiser. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { BestTry } from '@app/data/leagues/best-tries.service';
import { DialogService } from '@app/shared/cover/dialog.service';
import { Icon } from '@app/shared/icons/icon';
import mdiSend from '@mdi/svg/svg/send.svg';
import { SendResultDialog } from './send-result-dialog';

@Component({
  selector: 'app-send-result',
  imports: [Icon, MatButton],
  template: `
    @if (best(); as best) {
      <button matButton="tonal" (click)="send(best)">
        <app-icon [svg]="icon" /><ng-container i18n>Send my best</ng-container>
      </button>
    }
  `,
  host: { class: 'thumb-buttons' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SendResult {
  readonly best = input.required<BestTry | undefined>();

  private readonly dialog = inject(DialogService);

  protected readonly icon = mdiSend;

  protected send(data: BestTry): void {
    this.dialog.open(SendResultDialog, { data });
  }
}
