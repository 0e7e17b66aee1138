/** The end of a game: the outcome, its cause, the scores, and where they stand. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
} from '@angular/core';
import { inject, input, viewChild } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { mdiRestart } from '@mdi/js';
import { Icon } from '../../icon/icon';
import { GameTopTen } from '../../leaderboard/game-top-ten';
import { RecordsService } from '../../records/records.service';
import { RunActions } from '../../replays/share/run-actions';
import { GameEngineService } from '../game-engine.service';
import { PlayService } from '../play.service';
import type { Screen } from '../screen';
import { headline } from '../verdict';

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
  protected readonly play = inject(PlayService);
  private readonly records = inject(RecordsService);
  private readonly again = viewChild.required<unknown, ElementRef<HTMLElement>>('again', {
    read: ElementRef,
  });

  protected readonly restartIcon = mdiRestart;
  protected readonly headline = headline;
  protected readonly best = computed(() => this.records.bestOf(this.screen().scoring));
  protected readonly bestLabel = computed(() => {
    const { words, scoring } = this.screen();
    return words?.best ?? (scoring.kind === 'topTen' ? 'High score' : 'Personal best');
  });
  protected readonly tally = computed(() => this.records.tallyOf(this.screen().scoring));

  constructor() {
    afterRenderEffect(() => {
      // A player who has already gone to the name field stays there.
      const isFocusIdle = document.activeElement?.matches('body, [role="application"]');
      if (this.play.hasSettled() && isFocusIdle) this.again().nativeElement.focus();
    });
  }
}
