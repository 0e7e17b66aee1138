/** The preview of a score file, where the player picks the board, the reading, Merge or Replace. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatSelectModule } from '@angular/material/select';
import type { ScoreBoard } from '@app/catalogue/score-boards';
import { replacedBy, withRecords } from '@app/data/leaderboard/edits';
import { findById, topTen } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import type { Edit } from '@app/data/leaderboard/top-ten-state';
import { icu } from '@app/shared/formatting/icu';
import { newId } from '@app/shared/storage/new-id';
import { itemAt } from '@engine/lists';
import { ScoreBoardPicker } from '../top-ten/score-board-picker';
import { ScoreTable } from '../top-ten/score-table';
import { describeChoice, describeDamage, describeRecords } from './import-words';
import type { OpenedFile } from './open-score-file';

export interface ImportOffer {
  readonly file: OpenedFile;
  readonly board: ScoreBoard;
}

export interface ImportChoice {
  readonly board: ScoreBoard;
  readonly edit: Edit;
  /** What to tell the player once it is done. */
  readonly outcome: string;
}

/** Later than any entry, as an imported record will be. */
const PREVIEW_TIME = 2 ** 52;

@Component({
  selector: 'app-import-dialog',
  imports: [ScoreBoardPicker, MatButton, MatDialogModule, MatSelectModule, ScoreTable],
  templateUrl: './import-dialog.html',
  styleUrl: '../../../shared/cover/dialog-content.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportDialog {
  private readonly offer = inject<ImportOffer>(MAT_DIALOG_DATA);
  private readonly dialog = inject<MatDialogRef<ImportDialog, ImportChoice>>(MatDialogRef);
  private readonly leaderboard = inject(LeaderboardService);
  private readonly batchId = newId();
  private readonly merging = computed(() => withRecords(this.candidate().best, this.batchId));
  private readonly replacing = computed(() => replacedBy(this.candidate().best, this.batchId));

  protected readonly describeChoice = describeChoice;
  protected readonly describeDamage = describeDamage;
  protected readonly describeRecords = describeRecords;
  protected readonly file = this.offer.file;
  protected readonly board = signal(this.offer.board);
  protected readonly candidate = signal(itemAt(this.file.candidates, 0));
  protected readonly current = computed(() => this.leaderboard.entries(this.board().id)());
  protected readonly preview = computed(() => this.replacing()([], PREVIEW_TIME));
  protected readonly outside = computed(() => this.candidate().total - this.preview().length);

  /** How many entries a merge would put on the list, and how many it would push off. */
  protected readonly mergeEffect = computed(() => {
    const after = topTen(this.merging()(this.current(), PREVIEW_TIME));
    const gained = after.filter(({ id }) => !findById(this.current(), id)).length;
    return { gained, lost: this.current().length + gained - after.length };
  });

  protected merge(): void {
    const board = this.board();
    const outcome = icu(
      $localize`Added {count, plural, one {# score} other {# scores}} to {board}.`,
      { count: this.mergeEffect().gained, board: board.title },
    );
    this.dialog.close({ board, edit: this.merging(), outcome });
  }

  protected replace(): void {
    const board = this.board();
    const outcome = $localize`Replaced the top ten of ${board.title}:board:.`;
    this.dialog.close({ board, edit: this.replacing(), outcome });
  }
}
