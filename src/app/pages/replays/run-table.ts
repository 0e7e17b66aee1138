/** The kept runs as a table, each with what can be done with it. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import { type RunSummary } from '@app/data/runs/kept-run';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { ghostIdIn } from '@app/data/runs/run-save';
import { describeReplayProblem } from '@app/game/replay-problems';
import { CoveringMenu } from '@app/shared/cover/covering-menu';
import { clockTime } from '@app/shared/formatting/clock-time';
import { dayOf, timeOf } from '@app/shared/formatting/dates';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiDotsVertical from '@mdi/svg/svg/dots-vertical.svg';
import mdiPinOutline from '@mdi/svg/svg/pin-outline.svg';
import mdiPin from '@mdi/svg/svg/pin.svg';
import mdiPlayCircle from '@mdi/svg/svg/play-circle.svg';
import { PinningService } from '../common/pinning/pinning.service';
import { RunResumeService } from '../common/resuming/run-resume.service';
import { ShareService } from '../common/sharing/share.service';
import { injectRunNames } from './run-names';

const ORIGIN_TAGS = { played: '', autopilot: 'Autopilot', shared: 'Shared' };

@Component({
  selector: 'app-run-table',
  imports: [CoveringMenu, Icon, MatButton, MatIconButton, MatMenuModule, RouterLink],
  templateUrl: './run-table.html',
  styleUrl: './run-table.scss',
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunTable {
  readonly runs = input.required<readonly RunSummary[]>();

  protected readonly pinning = inject(PinningService);
  protected readonly resumer = inject(RunResumeService);
  private readonly library = inject(RunLibraryService);
  private readonly sharing = inject(ShareService);
  private readonly feedback = inject(FeedbackService);

  protected readonly nameOf = injectRunNames();
  protected readonly clockTime = clockTime;
  protected readonly dayOf = dayOf;
  protected readonly timeOf = timeOf;
  protected readonly icons = { mdiDotsVertical, mdiPin, mdiPinOutline, mdiPlayCircle };

  protected isUnfinished({ origin, isOver }: RunSummary): boolean {
    return origin === 'played' && !isOver;
  }

  protected tagOf(run: RunSummary): string {
    if (!this.isUnfinished(run)) return ORIGIN_TAGS[run.origin];
    return ghostIdIn(run.resumeKey) ? 'Unfinished race' : 'Unfinished';
  }

  protected async share({ id }: RunSummary): Promise<void> {
    const { data: run } = await this.library.portable(id);
    if (run) await this.sharing.open({ run });
    else this.feedback.problem(describeReplayProblem({ code: 'runsUnreadable' }));
  }

  protected remove(run: RunSummary): Promise<void> {
    const { label } = this.nameOf(run);
    const message = `Deleted the run of ${label} with a score of ${run.score}.`;
    const consequence = this.isUnfinished(run)
      ? 'It was unfinished, and can no longer be resumed.'
      : 'Its score is not affected.';
    return this.pinning.delete(run.id, message, consequence);
  }
}
