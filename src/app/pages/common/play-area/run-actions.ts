/** What the result offers for the run that has just ended: watching, racing and sharing it. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { describeReplayProblem } from '@app/game/replay-problems';
import type { Screen } from '@app/game/screen';
import { Icon } from '@app/shared/icons/icon';
import mdiGhost from '@mdi/svg/svg/ghost.svg';
import mdiLinkVariant from '@mdi/svg/svg/link-variant.svg';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import { ShareService } from '../sharing/share.service';

@Component({
  selector: 'app-run-actions',
  imports: [Icon, MatButton, MatIconButton, RouterLink],
  template: `
    @let refusal = library.refusal();
    @if (library.find(runId()); as run) {
      <a matButton="tonal" class="watch" routerLink="/watch" [queryParams]="{ id: run.id }">
        <app-icon [svg]="icons.mdiMoviePlay" />Watch replay
      </a>
      @if (screen().ghost) {
        <a
          matIconButton
          aria-label="Beat this run"
          title="Beat this run"
          routerLink="/race"
          [queryParams]="{ id: run.id }"
        >
          <app-icon [svg]="icons.mdiGhost" />
        </a>
      }
      <button matIconButton aria-label="Copy link" title="Copy link" (click)="share.copyLink(run)">
        <app-icon [svg]="icons.mdiLinkVariant" />
      </button>
    } @else if (refusal && refusal.id === runId()) {
      <p class="note">This run could not be kept. {{ describe(refusal.problem) }}</p>
    }
  `,
  styles: `
    :host {
      --mat-icon-button-touch-target-display: none;

      display: flex;
      flex: none;
      gap: 0.25rem;
      align-items: center;
      min-height: 2.5rem;
    }
    .watch {
      flex: 1;
      padding-inline: 0.5rem;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunActions {
  readonly screen = input.required<Screen>();
  readonly runId = input.required<string | undefined>();

  protected readonly library = inject(RunLibraryService);
  protected readonly share = inject(ShareService);
  protected readonly describe = describeReplayProblem;
  protected readonly icons = { mdiGhost, mdiLinkVariant, mdiMoviePlay };
}
