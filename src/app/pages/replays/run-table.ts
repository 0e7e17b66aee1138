/** The kept runs as a table, each with what can be done with it. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuModule } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import { pointsText } from '@app/data/leaderboard/points-text';
import { type RunSummary } from '@app/data/runs/kept-run';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { ghostIdIn } from '@app/data/runs/run-save';
import { describeReplayProblem } from '@app/game/replay-problems';
import { CoveringMenu } from '@app/shared/cover/covering-menu';
import { clockTime } from '@app/shared/formatting/clock-time';
import { dayOf, timeOf } from '@app/shared/formatting/dates';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiDotsVertical from '@mdi/svg/svg/dots-vertical.svg';
import mdiPinOutline from '@mdi/svg/svg/pin-outline.svg';
import mdiPin from '@mdi/svg/svg/pin.svg';
import mdiPlayCircle from '@mdi/svg/svg/play-circle.svg';
import { PinningService } from '../common/pinning/pinning.service';
import { RunResumeService } from '../common/resuming/run-resume.service';
import { ShareService } from '../common/sharing/share.service';
import { injectRunNames } from './run-names';

const ORIGIN_TAGS = { played: '', autopilot: $localize`Autopilot`, shared: $localize`Shared` };

function buttonLabels(
  game: string,
  score: string,
): Record<'watch' | 'resume' | 'pin' | 'more', string> {
  return {
    watch: $localize`Watch replay: ${game}:game:, score ${score}:score:`,
    resume: $localize`Resume ${game}:game:, score ${score}:score:`,
    pin: $localize`Pin ${game}:game:, score ${score}:score:`,
    more: $localize`More for ${game}:game:, score ${score}:score:`,
  };
}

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
  private readonly nameOf = injectRunNames();

  protected readonly rows = computed(() =>
    this.runs().map((run) => {
      const named = this.nameOf(run);
      return { run, named, labels: buttonLabels(named.full, pointsText(run.score)) };
    }),
  );
  protected readonly pointsText = pointsText;
  protected readonly clockTime = clockTime;
  protected readonly dayOf = dayOf;
  protected readonly timeOf = timeOf;
  protected readonly icons = { mdiDotsVertical, mdiPin, mdiPinOutline, mdiPlayCircle };

  protected isUnfinished({ origin, isOver }: RunSummary): boolean {
    return origin === 'played' && !isOver;
  }

  protected tagOf(run: RunSummary): string {
    if (!this.isUnfinished(run)) return ORIGIN_TAGS[run.origin];
    return ghostIdIn(run.resumeKey) ? $localize`Unfinished race` : $localize`Unfinished`;
  }

  protected async share({ id }: RunSummary): Promise<void> {
    const { data: run } = await this.library.portable(id);
    if (run) await this.sharing.open({ run });
    else this.feedback.problem(describeReplayProblem({ code: 'runsUnreadable' }));
  }

  protected remove(run: RunSummary): Promise<void> {
    const { label } = this.nameOf(run);
    const message = $localize`Deleted the run of ${isolate(label)}:game: with a score of ${pointsText(run.score)}:score:.`;
    const consequence = this.isUnfinished(run)
      ? $localize`It was unfinished, and can no longer be resumed.`
      : $localize`Its score is not affected.`;
    return this.pinning.delete(run.id, message, consequence);
  }
}
