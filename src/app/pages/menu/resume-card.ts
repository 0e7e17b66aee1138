/** The card that goes on with the latest unfinished game, if there is one. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { titleOfRun } from '@app/catalogue/run-titles';
import type { RunSummary } from '@app/data/runs/kept-run';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import type { RunLibraryService } from '@app/data/runs/run-library.service';
import { isOfAdventure } from '@app/data/runs/run-save';
import { formatNumber } from '@app/shared/formatting/numbers';
import { isolate } from '@app/shared/language/isolate';
import { RunResumeService } from '../common/resuming/run-resume.service';
import { pictureAt, type CardFace } from './cards';
import { MenuCard } from './menu-card';

async function latestUnfinished(
  library: RunLibraryService,
  resumeKeys: readonly string[],
): Promise<RunSummary | null> {
  const saved = await Promise.all(resumeKeys.map((key) => library.unfinished(key)));
  const { data } = await library.among(saved.flatMap((run) => run?.id ?? []));
  return data[0] ?? null;
}

function faceOf(run: RunSummary): CardFace {
  return {
    title: $localize`Keep playing`,
    blurb: $localize`${isolate(titleOfRun(run))}:game:, score ${formatNumber(run.score)}:score:`,
    picture: isOfAdventure(run) ? 'adventure.svg' : pictureAt(run.address),
    standing: '',
  };
}

@Component({
  selector: 'app-resume-card',
  imports: [MenuCard],
  template: `
    @if (offer(); as offer) {
      <button (click)="resumer.resume(offer.id)">
        <app-menu-card class="wide" [face]="offer.face" />
      </button>
    }
  `,
  styleUrl: './resume-card.scss',
  host: { '[hidden]': 'run() === null' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResumeCard {
  private readonly flags = inject(ResumeFlagsService);
  protected readonly resumer = inject(RunResumeService);

  protected readonly run = injectLiveReading(
    () => null,
    (library) => latestUnfinished(library, this.flags.keys()),
  );
  protected readonly offer = computed(() => {
    const run = this.run();
    return run && { id: run.id, face: faceOf(run) };
  });
}
