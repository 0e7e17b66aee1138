/** The page at `#/replays`: the kept runs, a plot of their scores, and the way in for replay files. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { LATEST_KEPT } from '@app/data/runs/retention';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { chooseFile } from '@app/shared/files/choose-file';
import { Icon } from '@app/shared/icons/icon';
import mdiFolderOpenOutline from '@mdi/svg/svg/folder-open-outline.svg';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import { OpenFileService } from '../common/files/open-file.service';
import { RunTable } from './run-table';
import { ScorePlot } from './score-plot';

@Component({
  selector: 'app-replays-page',
  imports: [Icon, MatButton, RouterLink, RunTable, ScorePlot],
  template: `
    <header class="actions">
      <h1>Replays</h1>
      <button matButton="tonal" (click)="chooseReplay()">
        <app-icon [svg]="icons.mdiFolderOpenOutline" />Open file
      </button>
    </header>
    @if (library.isFailing()) {
      <p class="problem" role="alert">
        Runs are not kept: this browser’s IndexedDB is blocked or full. New ones last until you
        close the page, so save a file or copy a link to keep one.
      </p>
    } @else {
      <p class="note">
        This browser keeps your latest {{ latestKept }} runs, every run on a top ten, and those that
        you pin.
      </p>
    }
    @if (library.runs(); as runs) {
      @if (played().length > 0) {
        <app-score-plot [runs]="played()" />
      }
      @if (runs.length > 0) {
        <app-run-table [runs]="runs" />
      } @else {
        <div class="card empty">
          <app-icon [svg]="icons.mdiMoviePlay" />
          <h2>No runs yet</h2>
          <p class="note">Every game that you play turns up here, to watch, share or race.</p>
          <a matButton="filled" routerLink="/menu">Choose a game</a>
        </div>
      }
    }
  `,
  styles: `
    header {
      justify-content: space-between;
    }
    .empty {
      display: grid;
      gap: 0.75rem;
      justify-items: center;
      padding-block: 2.5rem;
      text-align: center;

      > app-icon {
        width: 4rem;
        height: 4rem;
        color: var(--mat-sys-primary);
      }
    }
  `,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplaysPage {
  protected readonly library = inject(RunLibraryService);
  private readonly opener = inject(OpenFileService);

  protected readonly latestKept = LATEST_KEPT;
  protected readonly icons = { mdiFolderOpenOutline, mdiMoviePlay };
  protected readonly played = computed(() =>
    (this.library.runs() ?? []).filter(({ origin }) => origin === 'played'),
  );

  constructor() {
    void this.library.read();
  }

  protected async chooseReplay(): Promise<void> {
    const file = await chooseFile();
    if (file) await this.opener.open(file, 'replay');
  }
}
