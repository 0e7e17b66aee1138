/** The top ten after a game: the name that the score was saved under, the list, and its file. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { findById } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { UndoButton } from '@app/shared/messages/undo-button';
import { UndoHistoryService } from '@app/shared/messages/undo-history.service';
import { ScoreFileButtons } from '../files/score-file-buttons';
import { EntryName } from '../name-form/entry-name';
import { ScoreTable } from '../top-ten/score-table';

@Component({
  selector: 'app-game-top-ten',
  imports: [EntryName, ScoreFileButtons, ScoreTable, UndoButton],
  template: `
    @if (entry(); as entry) {
      <app-entry-name
        [board]="board()"
        [entry]="entry"
        (rename)="leaderboard.rename(board(), entry.id, $event)"
      />
    }
    <app-score-table [entries]="entries()" [markedId]="entryId()" />
    <app-score-file-buttons appearance="text" [board]="board()" />
    @if (hasOwnChange()) {
      <app-undo-button />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.625rem;
      min-width: 0;
    }
    app-score-file-buttons {
      justify-content: center;
    }
    app-undo-button {
      align-self: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameTopTen {
  readonly board = input.required<string>();
  /** The run that has just ended. It may not have made the list. */
  readonly entryId = input<string>();

  private readonly history = inject(UndoHistoryService);
  private readonly earlierChanges = this.history.size();

  /** Undo is offered here for an import, and not for what was done on other pages. */
  protected readonly hasOwnChange = computed(() => this.history.size() > this.earlierChanges);
  protected readonly leaderboard = inject(LeaderboardService);
  protected readonly entries = computed(() => this.leaderboard.entries(this.board())());
  protected readonly entry = computed(() => findById(this.entries(), this.entryId()));
}
