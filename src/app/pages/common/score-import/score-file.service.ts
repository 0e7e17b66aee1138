/** Exports a board as a score file, and takes a file through reading, preview and import. */
import { inject, Injectable } from '@angular/core';
import { DEFAULT_SCORE_BOARD, SCORE_BOARDS } from '@app/catalogue/score-boards';
import { describeFileError } from '@app/data/files/file-problem';
import { findById } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { encodeRecords, sameRecords } from '@app/data/score-file/codec';
import { boardInName, exportName } from '@app/data/score-file/file-name';
import { DialogService } from '@app/shared/cover/dialog.service';
import { chooseFile } from '@app/shared/files/choose-file';
import { download } from '@app/shared/files/download';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { firstValueFrom, Subject } from 'rxjs';
import { OpenReplayService } from '../sharing/open-replay.service';
import { REPLAY_EXTENSION } from '../sharing/replay-file';
import { ImportDialog, type ImportChoice, type ImportOffer } from './import-dialog';
import { openScoreFile, type OpenedFile } from './open-score-file';

@Injectable({ providedIn: 'root' })
export class ScoreFileService {
  private readonly leaderboard = inject(LeaderboardService);
  private readonly dialog = inject(DialogService);
  private readonly feedback = inject(FeedbackService);
  private readonly replays = inject(OpenReplayService);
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
    const bytes = encodeRecords(this.leaderboard.entries(boardId)());
    download(exportName(boardId), new Blob([bytes], { type: 'application/octet-stream' }));
  }

  async chooseAndImport(): Promise<void> {
    const file = await chooseFile();
    if (file) await this.import(file);
  }

  async importDropped([file, ...others]: readonly File[]): Promise<void> {
    if (others.length > 0) this.feedback.problem('Drop one file at a time. Nothing was changed.');
    else if (file?.name.endsWith(REPLAY_EXTENSION)) await this.replays.open(file);
    else if (file) await this.import(file);
  }

  private async import(file: File): Promise<void> {
    this.feedback.dismiss();
    this.dialog.closeAll();
    try {
      const choice = await this.preview(await openScoreFile(file));
      if (choice) this.apply(choice);
    } catch (error) {
      this.feedback.problem(describeFileError(file, error));
    }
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
      this.feedback.done(`The file holds nothing new for the top ten of ${board.title}.`);
    } else {
      this.feedback.changed(outcome, change);
    }
    this.imported.next(board.id);
  }
}
