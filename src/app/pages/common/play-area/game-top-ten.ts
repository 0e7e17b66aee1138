/** The top ten after a game: the name that the score was saved under, the list, and its file. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { findById } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { NameForm } from '../name-form/name-form';
import { ScoreFileButtons } from '../files/score-file-buttons';
import { ScoreTable } from '../top-ten/score-table';

@Component({
  selector: 'app-game-top-ten',
  imports: [NameForm, ScoreFileButtons, ScoreTable],
  template: `
    @if (entry(); as entry) {
      <p class="note" role="status">
        Saved as <bdi>{{ entry.name }}</bdi>
      </p>
      <app-name-form [name]="entry.name" (save)="leaderboard.rename(board(), entry.id, $event)" />
    }
    <app-score-table [entries]="entries()" [markedId]="entryId()" />
    <app-score-file-buttons [board]="board()" />
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.625rem;
      min-width: 0;
    }
    p {
      overflow: hidden;
      text-align: center;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    bdi {
      color: var(--mat-sys-on-surface);
      font-weight: 600;
    }
    app-score-file-buttons {
      justify-content: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameTopTen {
  readonly board = input.required<string>();
  /** The run that has just ended. It may not have made the list. */
  readonly entryId = input<string>();

  protected readonly leaderboard = inject(LeaderboardService);
  protected readonly entries = computed(() => this.leaderboard.entries(this.board())());
  protected readonly entry = computed(() => findById(this.entries(), this.entryId()));
}
