/** The end of a game: the outcome, its cause, the scores, and where they stand. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import { headline } from '@app/game/verdict';
import { GameTopTen } from '@app/pages/common/play-area/game-top-ten';
import { RunActions } from '@app/pages/common/play-area/run-actions';
import { Icon } from '@app/shared/icons/icon';
import { mdiRestart } from '@mdi/js';
import { GameSession } from '../game-session';

@Component({
  selector: 'app-result',
  imports: [GameTopTen, Icon, MatButton, RunActions],
  templateUrl: './result.html',
  styleUrl: './result.scss',
  // The result appears under thumbs that may still be tapping.
  host: { '[style.pointer-events]': 'play.hasSettled() ? null : "none"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Result {
  readonly screen = input.required<Screen>();

  protected readonly engine = inject(GameEngineService);
  protected readonly play = inject(GameSession);
  private readonly results = inject(ResultsService);
  private readonly again = viewChild.required<unknown, ElementRef<HTMLElement>>('again', {
    read: ElementRef,
  });

  protected readonly restartIcon = mdiRestart;
  protected readonly headline = headline;
  protected readonly best = computed(() => this.results.bestOf(this.screen().scoring));
  protected readonly bestLabel = computed(() => {
    const { words, scoring } = this.screen();
    return words?.best ?? (scoring.kind === 'topTen' ? 'High score' : 'Personal best');
  });
  protected readonly tally = computed(() => this.results.tallyOf(this.screen().scoring));

  constructor() {
    afterRenderEffect(() => {
      // A player who has already gone to the name field stays there.
      const isFocusIdle = document.activeElement?.matches('body, [role="application"]');
      if (this.play.hasSettled() && isFocusIdle) this.again().nativeElement.focus();
    });
  }
}
