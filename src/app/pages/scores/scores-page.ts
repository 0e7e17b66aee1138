/** The scores page: one board at a time, named in the address, with its file and the backup. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, Router } from '@angular/router';
import { DEFAULT_SCORE_BOARD, SCORE_BOARDS, type ScoreBoard } from '@app/catalogue/score-boards';
import { cleared, renamed, without } from '@app/data/leaderboard/edits';
import { findById, type Entry } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { shownName } from '@app/data/leaderboard/names';
import { pointsText } from '@app/data/leaderboard/points-text';
import type { Edit } from '@app/data/leaderboard/top-ten-state';
import { ResultsService } from '@app/data/results/results.service';
import { DialogService } from '@app/shared/cover/dialog.service';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { UndoButton } from '@app/shared/messages/undo-button';
import { IgnoreDoubleTap } from '@app/shared/pointer/ignore-double-tap';
import { map } from 'rxjs';
import { ScoreFileButtons } from '../common/files/score-file-buttons';
import { ScoreFileService } from '../common/score-import/score-file.service';
import { ScoreBoardPicker } from '../common/top-ten/score-board-picker';
import { ScoreTable } from '../common/top-ten/score-table';
import { BackupCard } from './backup-card';
import { RenameDialog, type RenameTarget } from './rename-dialog';

@Component({
  selector: 'app-scores-page',
  imports: [
    BackupCard,
    IgnoreDoubleTap,
    MatButton,
    ScoreBoardPicker,
    ScoreFileButtons,
    ScoreTable,
    UndoButton,
  ],
  templateUrl: './scores-page.html',
  styleUrl: './scores-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoresPage {
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly leaderboard = inject(LeaderboardService);
  private readonly results = inject(ResultsService);
  private readonly dialog = inject(DialogService);
  private readonly feedback = inject(FeedbackService);

  protected readonly boardIds = SCORE_BOARDS.map(({ id }) => id).join(', ');
  protected readonly askedId = toSignal(
    this.route.queryParamMap.pipe(map((query) => query.get('board') ?? this.lastPlayed().id)),
    { requireSync: true },
  );
  protected readonly board = computed(
    () => findById(SCORE_BOARDS, this.askedId()) ?? DEFAULT_SCORE_BOARD,
  );
  protected readonly entries = computed(() => this.leaderboard.entries(this.board().id)());

  constructor() {
    inject(ScoreFileService)
      .imported$.pipe(takeUntilDestroyed())
      .subscribe((boardId) => this.show(boardId));
  }

  protected show(board: string): void {
    void this.router.navigate([], { queryParams: { board }, relativeTo: this.route });
  }

  protected rename(entry: Entry): void {
    const target = { board: this.board().id, id: entry.id };
    const config = { data: target, width: '24rem', maxWidth: 'calc(100vw - 1rem)' };
    this.dialog
      .open<RenameDialog, RenameTarget, undefined>(RenameDialog, config)
      .beforeClosed()
      .subscribe(() => this.reportRename(target.board, entry));
  }

  protected remove({ id, name, points }: Entry): void {
    this.change(
      without(id),
      $localize`Removed the score of ${pointsText(points)}:points: by ${isolate(shownName(name))}:name:.`,
    );
  }

  protected clear(): void {
    this.change(cleared, $localize`Cleared ${this.board().title}:board:.`);
  }

  private change(edit: Edit, outcome: string): void {
    this.feedback.changed(outcome, this.leaderboard.change(this.board().id, edit));
  }

  /** The dialog stores each letter, and all of them are undone as one change. */
  private reportRename(board: string, { id, name, points }: Entry): void {
    const now = findById(this.leaderboard.entries(board)(), id);
    if (!now || now.name === name) return;
    const message = $localize`Renamed the score of ${pointsText(points)}:points: from ${isolate(shownName(name))}:oldName: to ${isolate(shownName(now.name))}:newName:.`;
    this.feedback.changed(message, {
      isSaved: this.leaderboard.isSaved(board, id),
      undo: () => this.leaderboard.change(board, renamed(id, name)).isSaved,
    });
  }

  private lastPlayed(): ScoreBoard {
    return (
      SCORE_BOARDS.find(({ id }) => id === this.results.lastBoard.value()) ?? DEFAULT_SCORE_BOARD
    );
  }
}
