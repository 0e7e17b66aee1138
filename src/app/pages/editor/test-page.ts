/** The page at `#/editor/test`: plays the draft, and offers to attach a run that wins it. */
import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { GameEngineService } from '@app/game/game-engine.service';
import { levelGameOf } from '@app/screens/snake/level/level-mode';
import { GameSession } from '@app/session/game-session';
import type { PlayRequest } from '@app/session/session-request';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import { LogWriter } from '@engine/replay/log-writer';
import { MAX_TICKS } from '@engine/replay/replay';
import type { Frame } from '@engine/runtime/protocol';
import type { SnakeView } from '@games/snake/core/state';
import type { Solution } from '@games/snake/level/model/level';
import type { LevelProgress } from '@games/snake/level/rules/progress';
import { solutionOf } from '@games/snake/level/solution';
import { isWon } from '@games/snake/level/stars';
import mdiArrowLeft from '@mdi/svg/svg/arrow-left.svg';
import mdiPaperclip from '@mdi/svg/svg/paperclip.svg';
import { PlayArea } from '../common/play-area/play-area';
import { DraftService } from './draft/draft.service';

interface Win {
  readonly solution: Solution;
  readonly cost: string;
}

/** The figures that an author needs to set the goals of stars. */
function costOf({ moves, turns, elapsedMs }: LevelProgress): string {
  const seconds = Math.ceil(elapsedMs / 1000);
  return icu(
    $localize`It took {moves, plural, one {# move} other {# moves}}, {turns, plural, one {# turn} other {# turns}} and {seconds, plural, one {# second} other {# seconds}}, and shows other players that the level can be won.`,
    { moves, turns, seconds },
  );
}

@Component({
  selector: 'app-test-page',
  imports: [Icon, MatButton, PlayArea],
  template: `
    <button matButton="elevated" class="back" data-pad-back (click)="goBack()">
      <app-icon class="mirrors" [svg]="icons.mdiArrowLeft" /><ng-container i18n
        >Back to the editor</ng-container
      >
    </button>
    <app-play-area [request]="request()">
      <div verdict class="verdict">
        @if (win(); as run) {
          <button matButton="tonal" (click)="attach(run.solution)">
            <app-icon [svg]="icons.mdiPaperclip" /><ng-container i18n>Attach this run</ng-container>
          </button>
          <p class="note">
            {{ run.cost }}
            @if (draft.level().solution) {
              <ng-container i18n>It replaces the run that is attached now.</ng-container>
            }
          </p>
        }
      </div>
    </app-play-area>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
    }
    .back {
      justify-self: start;
      height: 2.25rem;
      margin: 0.125rem 0.5rem;
    }
    .verdict {
      display: grid;
      gap: 0.25rem;

      &:empty {
        display: none;
      }
    }
  `,
  providers: [GameSession],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TestPage {
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly engine = inject(GameEngineService);
  private writer = new LogWriter();

  protected readonly draft = inject(DraftService);
  /** The draft as it was when the test began. Another tab may change it meanwhile. */
  protected readonly level = computed(() => {
    this.draft.id();
    return { ...untracked(this.draft.level), solution: null };
  });
  protected readonly icons = { mdiArrowLeft, mdiPaperclip };
  protected readonly win = signal<Win | null>(null);
  protected readonly request = computed((): PlayRequest => ({
    ...levelGameOf(this.level()),
    kind: 'test',
    seed: null,
  }));

  constructor() {
    inject(GameSession)
      .runLoading$.pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.writer = new LogWriter();
        this.win.set(null);
      });
    this.engine.frames$.pipe(takeUntilDestroyed()).subscribe((frame) => this.record(frame));
  }

  /** The run belongs to the level that was played, so that is what the draft becomes. */
  protected attach(solution: Solution): void {
    this.draft.set({ ...this.level(), solution });
    this.goBack();
  }

  /** Coming from the editor, it steps back, so that test runs do not pile up in the history. */
  protected goBack(): void {
    const editor = this.router.createUrlTree(['/editor'], {
      queryParams: { level: this.draft.id() },
    });
    const { trigger, previousNavigation } = this.router.lastSuccessfulNavigation() ?? {};
    const isBehind =
      trigger === 'imperative' && String(previousNavigation?.finalUrl) === String(editor);
    if (isBehind) this.location.back();
    else void this.router.navigateByUrl(editor, { replaceUrl: true });
  }

  private record({ runId, logged, tick, status, view }: Frame): void {
    const setup = this.engine.setup();
    if (runId !== setup?.id || tick > MAX_TICKS) return;
    this.writer.add(logged);
    const { progress } = view as SnakeView;
    if (!isWon(status.outcome) || !progress) return;
    this.win.set({
      solution: solutionOf(this.level(), { seed: setup.seed, ticks: tick, log: this.writer.log }),
      cost: costOf(progress),
    });
  }
}
