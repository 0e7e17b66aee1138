/** The kept runs as a table, each with what can be done with it. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import { labelOf } from '@app/catalogue/score-boards';
import { type KeptRun } from '@app/data/runs/kept-run';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { CoveringMenu } from '@app/shared/cover/covering-menu';
import { clockTime } from '@app/shared/formatting/clock-time';
import { dayOf, timeOf } from '@app/shared/formatting/dates';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiDotsVertical from '@mdi/svg/svg/dots-vertical.svg';
import mdiPinOutline from '@mdi/svg/svg/pin-outline.svg';
import mdiPin from '@mdi/svg/svg/pin.svg';
import mdiPlayCircle from '@mdi/svg/svg/play-circle.svg';
import { ShareService } from '../common/sharing/share.service';

const ORIGIN_TAGS = { played: '', autopilot: 'Autopilot', shared: 'Shared' };

@Component({
  selector: 'app-run-table',
  imports: [CoveringMenu, Icon, MatIconButton, MatMenuModule, RouterLink],
  templateUrl: './run-table.html',
  styleUrl: './run-table.scss',
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunTable {
  readonly runs = input.required<readonly KeptRun[]>();

  protected readonly library = inject(RunLibraryService);
  protected readonly share = inject(ShareService);
  private readonly feedback = inject(FeedbackService);

  protected readonly clockTime = clockTime;
  protected readonly labelOf = labelOf;
  protected readonly dayOf = dayOf;
  protected readonly timeOf = timeOf;
  protected readonly icons = { mdiDotsVertical, mdiPin, mdiPinOutline, mdiPlayCircle };

  protected tagOf({ origin, isOver }: KeptRun): string {
    return ORIGIN_TAGS[origin] || (isOver ? '' : 'Unfinished');
  }

  protected async remove(run: KeptRun): Promise<void> {
    const undo = await this.library.remove(run);
    const isSaved = (): boolean => !this.library.isFailing();
    const change = { isSaved: isSaved(), undo: () => undo().then(isSaved) };
    this.feedback.changed('The replay was deleted. Its score is not affected.', change);
  }
}
