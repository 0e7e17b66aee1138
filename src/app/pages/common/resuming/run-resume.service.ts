/** Takes the player back into one of their unfinished runs. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { pathTo } from '@app/catalogue/adventure/worlds';
import { dayOfGame } from '@app/catalogue/daily/daily-request';
import { gameAt } from '@app/catalogue/game-at';
import { roundSeedOf } from '@app/data/party/match';
import { PartyService } from '@app/data/party/party.service';
import { dateOf, dayAt } from '@app/data/results/day';
import { replayOf, type KeptRun } from '@app/data/runs/kept-run';
import { RunEditorService } from '@app/data/runs/run-editor.service';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { ghostIdIn, isOfAdventure, resumeKeyOf } from '@app/data/runs/run-save';
import { describeReplayProblem, OpeningError, openingProblemOf } from '@app/game/replay-problems';
import { FeedbackService } from '@app/shared/messages/feedback.service';

@Injectable({ providedIn: 'root' })
export class RunResumeService {
  private readonly library = inject(RunLibraryService);
  private readonly editor = inject(RunEditorService);
  private readonly feedback = inject(FeedbackService);
  private readonly router = inject(Router);
  private readonly party = inject(PartyService).value;

  async resume(id: string): Promise<void> {
    try {
      const { data: run, problem } = await this.library.kept(id);
      if (!run) throw new OpeningError({ code: problem ? 'runsUnreadable' : 'notKept' });
      const ghostId = ghostIdIn(run.summary.resumeKey);
      const ghost = ghostId && (await this.library.withFingerprint(ghostId));
      await (ghost ? this.resumeRace(run, ghost.id) : this.resumeAlone(run));
      if (ghostId && !ghost)
        this.feedback.brief(
          $localize`Its ghost is not kept here, so this race goes on as an ordinary game.`,
        );
    } catch (error) {
      this.feedback.problem(describeReplayProblem(openingProblemOf(error)));
    }
  }

  private async resumeRace(run: KeptRun, ghostRunId: string): Promise<void> {
    await this.editor.reopen(run, run.summary.resumeKey);
    await this.router.navigate(['/race'], { queryParams: { id: ghostRunId } });
  }

  /** Says whether it did. Somebody else's run, or one of a level that has changed, earns no stars. */
  private async resumeAdventure(run: KeptRun, normalisedAddress: string): Promise<boolean> {
    if (!isOfAdventure(run.summary)) return false;
    const { adventureLevelAt } = await import('@app/catalogue/adventure/adventure-request');
    const entry = adventureLevelAt(normalisedAddress);
    if (!entry) return false;
    await this.editor.reopen(run, resumeKeyOf('adventure', normalisedAddress));
    await this.router.navigate([pathTo(entry)]);
    return true;
  }

  /** A round of a party's ended match goes on by itself. */
  private async resumeAlone(run: KeptRun): Promise<void> {
    const { address, settings, seed } = await replayOf(run);
    const { normalisedAddress, linkQuery } = await gameAt(address, settings);
    if (await this.resumeAdventure(run, normalisedAddress)) return;
    const day = dayOfGame({ seed, normalisedAddress }, dayAt(Date.now()));
    await this.editor.reopen(run, resumeKeyOf(day === null ? 'play' : 'daily', normalisedAddress));
    const isInMatch = address.mode === 'party' && seed === roundSeedOf(this.party().match);
    if (day !== null)
      await this.router.navigate(['/daily'], { queryParams: { date: dateOf(day) } });
    else if (isInMatch) await this.router.navigate(['/party']);
    else await this.router.navigate(['/play', address.mode], { queryParams: linkQuery });
  }
}
