/** The page at `#/replays`: the kept runs, a plot of their scores, and the way in for replay files. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { LATEST_KEPT } from '@app/data/runs/retention';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { chooseFile } from '@app/shared/files/choose-file';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { UndoButton } from '@app/shared/messages/undo-button';
import mdiFolderOpenOutline from '@mdi/svg/svg/folder-open-outline.svg';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import { OpenFileService } from '../common/files/open-file.service';
import { RunTable } from './run-table';
import { ScorePlot } from './score-plot';

/** Only one page is read and drawn, so the time to open does not grow with the library. */
const PAGE_SIZE = 50;

@Component({
  selector: 'app-replays-page',
  imports: [UndoButton, Icon, MatButton, RouterLink, RunTable, ScorePlot],
  template: `
    <header class="actions">
      <h1 i18n>Replays</h1>
      <app-undo-button />
      <button matButton="tonal" (click)="chooseReplay()">
        <app-icon [svg]="icons.mdiFolderOpenOutline" /><ng-container i18n>Open file</ng-container>
      </button>
    </header>
    @let problem = listed()?.problem;
    @if (problem === 'blocked') {
      <p class="problem" role="alert" i18n>
        Runs are not kept for long, because this browser blocks IndexedDB. Only the latest few are
        held, and none can be pinned. Save a file or copy a link to keep one.
      </p>
    } @else if (problem) {
      <p class="problem" role="alert" i18n>
        Your kept runs cannot be read just now, so this list is incomplete. Nothing has been
        deleted.
      </p>
      <div class="actions">
        <button matButton="filled" (click)="library.refresh()" i18n>Try again</button>
      </div>
    } @else {
      <p class="note">{{ whatIsKept }}</p>
    }
    @if (plottable().length > 0) {
      <app-score-plot [latestRuns]="plottable()" />
    }
    @if (!listed()) {
      <p class="note" role="status" i18n>Reading your runs…</p>
    } @else if (runs().length > 0) {
      <app-run-table [runs]="runs()" />
    } @else if (page() === 0 && (!problem || problem === 'blocked')) {
      <div class="card empty">
        <app-icon [svg]="icons.mdiMoviePlay" />
        <h2 i18n>No runs yet</h2>
        <p class="note" i18n>Every game that you play turns up here, to watch, share or race.</p>
        <a matButton="filled" routerLink="/menu" i18n>Choose a game</a>
      </div>
    }
    @if (page() > 0 || hasOlder()) {
      <nav class="actions pages" aria-label="Pages of runs" i18n-aria-label>
        <button
          matButton="outlined"
          disabledInteractive
          [disabled]="page() === 0"
          (click)="turn(-1)"
          i18n
        >
          Newer
        </button>
        <span role="status" i18n>Page {{ page() + 1 }}</span>
        <button
          matButton="outlined"
          disabledInteractive
          [disabled]="!hasOlder()"
          (click)="turn(1)"
          i18n
        >
          Older
        </button>
      </nav>
    }
  `,
  styles: `
    h1 {
      margin-inline-end: auto;
    }
    .pages {
      justify-content: center;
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

  protected readonly whatIsKept = icu(
    $localize`This browser keeps your latest {count, plural, one {# run} other {# runs}}, every run on a top ten, and those that you pin.`,
    { count: LATEST_KEPT },
  );
  protected readonly icons = { mdiFolderOpenOutline, mdiMoviePlay };
  protected readonly page = signal(0);
  /** One run more than a page shows, to tell whether there is another page. */
  protected readonly listed = injectLiveReading(this.page, (library, page) =>
    library.latest(PAGE_SIZE + 1, page * PAGE_SIZE),
  );
  protected readonly runs = computed(() => this.listed()?.data.slice(0, PAGE_SIZE) ?? []);
  protected readonly hasOlder = computed(() => (this.listed()?.data.length ?? 0) > PAGE_SIZE);
  private readonly latestOfEachSeries = injectLiveReading(
    () => null,
    (library) => library.latestOfEachSeries(),
  );
  /** Each round of a party is a series of one, whose score is anybody's. */
  protected readonly plottable = computed(
    () => this.latestOfEachSeries()?.data.filter((run) => !run.address.startsWith('party?')) ?? [],
  );

  constructor() {
    // Close any message about this list, or it would cover the next game.
    const feedback = inject(FeedbackService);
    inject(DestroyRef).onDestroy(() => feedback.dismiss());
  }

  protected turn(pages: -1 | 1): void {
    if (pages < 0 ? this.page() > 0 : this.hasOlder()) this.page.update((page) => page + pages);
  }

  protected async chooseReplay(): Promise<void> {
    const file = await chooseFile();
    if (file) await this.opener.open(file, 'replay');
  }
}
