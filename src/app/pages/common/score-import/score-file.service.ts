/** Exports a board as a score file, and takes an opened one through preview and import. */
import { inject, Injectable } from '@angular/core';
import { DEFAULT_SCORE_BOARD, SCORE_BOARDS } from '@app/catalogue/score-boards';
import { findById } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { encodeRecords, sameRecords } from '@app/data/score-file/codec';
import { isBlank } from '@app/data/score-file/evidence';
import { boardInName, exportName } from '@app/data/score-file/file-name';
import { DialogService } from '@app/shared/cover/dialog.service';
import { download } from '@app/shared/files/download';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { firstValueFrom, Subject } from 'rxjs';
import { ImportDialog, type ImportChoice, type ImportOffer } from './import-dialog';
import type { OpenedFile } from './open-score-file';

@Injectable({ providedIn: 'root' })
export class ScoreFileService {
  private readonly leaderboard = inject(LeaderboardService);
  private readonly dialog = inject(DialogService);
  private readonly feedback = inject(FeedbackService);
  private readonly imported = new Subject<string>();
  private boardOnShow: string | undefined;

  /** The id of each board that a file goes to. */
  readonly imported$ = this.imported.asObservable();

  /** Makes a board the first choice for imports, until the returned function is called. */
  showBoard(boardId: string): () => void {
    this.boardOnShow = boardId;
    return () => {
      if (this.boardOnShow === boardId) this.boardOnShow = undefined;
    };
  }

  export(boardId: string): void {
    const entries = this.leaderboard.entries(boardId)();
    // Blank entries alone would make a file of zeros, which is no score file.
    if (entries.every(isBlank)) {
      this.feedback.problem($localize`There is nothing to export: this top ten has no scores yet.`);
      return;
    }
    const bytes = encodeRecords(entries);
    download(exportName(boardId), new Blob([bytes], { type: 'application/octet-stream' }));
  }

  async import(file: OpenedFile): Promise<void> {
    this.feedback.dismiss();
    const choice = await this.preview(file);
    if (choice) this.apply(choice);
  }

  private preview(file: OpenedFile): Promise<ImportChoice | undefined> {
    const board =
      boardInName(file.name, SCORE_BOARDS) ??
      findById(SCORE_BOARDS, this.boardOnShow) ??
      DEFAULT_SCORE_BOARD;
    const dialog = this.dialog.open<ImportDialog, ImportOffer, ImportChoice>(ImportDialog, {
      data: { file, board },
      width: '30rem',
      maxWidth: 'calc(100vw - 1rem)',
      autoFocus: 'dialog',
    });
    return firstValueFrom(dialog.beforeClosed());
  }

  private apply({ board, edit, outcome }: ImportChoice): void {
    const entries = this.leaderboard.entries(board.id);
    const before = entries();
    const change = this.leaderboard.change(board.id, edit);
    if (sameRecords(before, entries())) {
      this.feedback.done(
        $localize`The file holds nothing new for the top ten of ${board.title}:board:.`,
      );
    } else {
      this.feedback.changed(outcome, change);
    }
    this.imported.next(board.id);
  }
}
