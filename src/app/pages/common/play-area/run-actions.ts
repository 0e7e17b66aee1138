/** What the result offers for the run that has just ended: watching, racing and sharing it. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { RunSaverService } from '@app/data/runs/run-saver.service';
import { describeReplayProblem } from '@app/game/replay-problems';
import type { Screen } from '@app/game/screen';
import { Icon } from '@app/shared/icons/icon';
import mdiGhost from '@mdi/svg/svg/ghost.svg';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import mdiShareVariant from '@mdi/svg/svg/share-variant.svg';
import { ShareService } from '../sharing/share.service';

@Component({
  selector: 'app-run-actions',
  imports: [Icon, MatButton, RouterLink],
  template: `
    @let refusal = saver.refusal();
    @let run = kept()?.data;
    @if (run && run.isOver) {
      <a matButton routerLink="/watch" [queryParams]="{ id: run.id }">
        <span
          ><app-icon [svg]="icons.mdiMoviePlay" /><ng-container i18n
            >Watch replay</ng-container
          ></span
        >
      </a>
      @if (screen().ghost) {
        <a matButton routerLink="/race" [queryParams]="{ id: run.id }">
          <span
            ><app-icon [svg]="icons.mdiGhost" /><ng-container i18n
              >Race this replay</ng-container
            ></span
          >
        </a>
      }
      <button matButton (click)="share.open({ run })">
        <span
          ><app-icon [svg]="icons.mdiShareVariant" /><ng-container i18n>Share</ng-container></span
        >
      </button>
    } @else if (refusal && refusal.id === runId()) {
      <p class="note">
        <ng-container i18n>This run could not be kept.</ng-container>
        {{ describe(refusal.problem) }}
      </p>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      gap: 0.375rem;
      align-items: center;
      min-height: 3rem;
    }
    :host a,
    :host button {
      flex: 1 1 auto;
      min-width: 0;
      height: auto;
      min-height: 3rem;
      padding: 0;
      border-radius: var(--mat-sys-corner-large);
    }
    span {
      display: grid;
      justify-items: center;
      font-size: 0.8125rem;
      overflow-wrap: anywhere;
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
  protected readonly icons = { mdiGhost, mdiMoviePlay, mdiShareVariant };
}
