/** Under the result of a league's game: the button that sends the run to the organiser. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { PortableRun } from '@app/data/runs/kept-run';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { GameEngineService } from '@app/game/game-engine.service';
import { DialogService } from '@app/shared/cover/dialog.service';
import { Icon } from '@app/shared/icons/icon';
import mdiSend from '@mdi/svg/svg/send.svg';
import { SendResultDialog } from './send-result-dialog';

@Component({
  selector: 'app-send-result',
  imports: [Icon, MatButton],
  template: `
    @let run = kept()?.data;
    @if (run && run.isOver && run.id === runId()) {
      <button matButton="tonal" (click)="send(run)"><app-icon [svg]="icon" />Send my result</button>
    }
  `,
  host: { class: 'thumb-buttons' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SendResult {
  private readonly dialog = inject(DialogService);
  private readonly engine = inject(GameEngineService);

  protected readonly icon = mdiSend;
  /** Empty until the run is over, so that the library is not read in play. */
  protected readonly runId = (): string =>
    this.engine.phase() === 'over' ? (this.engine.setup()?.id ?? '') : '';
  protected readonly kept = injectLiveReading(this.runId, async (library, id) =>
    id ? library.portable(id) : null,
  );

  protected send(run: PortableRun): void {
    this.dialog.open(SendResultDialog, { data: run });
  }
}
