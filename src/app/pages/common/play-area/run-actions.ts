/** What the result offers for the run that has just ended: watching, racing and sharing it. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { RunSaverService } from '@app/data/runs/run-saver.service';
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
    @let refusal = saver.refusal();
    @let run = kept()?.data;
    @if (run && run.isOver) {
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
  readonly runId = input.required<string>();

  protected readonly kept = injectLiveReading(this.runId, (library, id) => library.portable(id));
  protected readonly saver = inject(RunSaverService);
  protected readonly share = inject(ShareService);
  protected readonly describe = describeReplayProblem;
  protected readonly icons = { mdiGhost, mdiLinkVariant, mdiMoviePlay };
}
