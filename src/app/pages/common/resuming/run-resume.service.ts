/** Takes the player back into one of their unfinished runs. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { dailyContestFor } from '@app/catalogue/daily/daily-request';
import { gameAt } from '@app/catalogue/game-at';
import { dayAt } from '@app/data/results/day';
import { replayOf, type KeptRun } from '@app/data/runs/kept-run';
import { RunEditorService } from '@app/data/runs/run-editor.service';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { ghostIdIn, resumeKeyOf } from '@app/data/runs/run-save';
import { describeReplayProblem, OpeningError, openingProblemOf } from '@app/game/replay-problems';
import { FeedbackService } from '@app/shared/messages/feedback.service';

@Injectable({ providedIn: 'root' })
export class RunResumeService {
  private readonly library = inject(RunLibraryService);
  private readonly editor = inject(RunEditorService);
  private readonly feedback = inject(FeedbackService);
  private readonly router = inject(Router);

  async resume(id: string): Promise<void> {
    try {
      const { data: run, problem } = await this.library.kept(id);
      if (!run) throw new OpeningError({ code: problem ? 'runsUnreadable' : 'notKept' });
      const ghostId = ghostIdIn(run.summary.resumeKey);
      const ghost = ghostId && (await this.library.withFingerprint(ghostId));
      await (ghost ? this.resumeRace(run, ghost.id) : this.resumeAlone(run));
      if (ghostId && !ghost)
        this.feedback.brief(
          'Its ghost is not kept here, so this race goes on as an ordinary game.',
        );
    } catch (error) {
      this.feedback.problem(describeReplayProblem(openingProblemOf(error)));
    }
  }

  private async resumeRace(run: KeptRun, ghostRunId: string): Promise<void> {
    await this.editor.reopen(run, run.summary.resumeKey);
    await this.router.navigate(['/race'], { queryParams: { id: ghostRunId } });
  }

  /** An earlier day's challenge goes on as its custom mix. */
  private async resumeAlone(run: KeptRun): Promise<void> {
    const { address, settings, seed } = await replayOf(run);
    const { normalisedAddress, linkQuery } = await gameAt(address, settings);
    const isDaily = !!dailyContestFor({ seed, normalisedAddress }, dayAt(Date.now()));
    await this.editor.reopen(run, resumeKeyOf(isDaily ? 'daily' : 'play', normalisedAddress));
    if (isDaily) await this.router.navigate(['/daily']);
    else await this.router.navigate(['/play', address.mode], { queryParams: linkQuery });
  }
}
