/** The scores page: one board at a time, named in the address, with its file and the backup. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, Router } from '@angular/router';
import { DEFAULT_SCORE_BOARD, SCORE_BOARDS } from '@app/catalogue/score-boards';
import { cleared, without } from '@app/data/leaderboard/edits';
import { findById, type Entry } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { shownName } from '@app/data/leaderboard/names';
import type { Edit } from '@app/data/leaderboard/top-ten-state';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { map } from 'rxjs';
import { ScoreFileButtons } from '../common/files/score-file-buttons';
import { ScoreFileService } from '../common/score-import/score-file.service';
import { ScoreBoardPicker } from '../common/top-ten/score-board-picker';
import { ScoreTable } from '../common/top-ten/score-table';
import { BackupCard } from './backup-card';

@Component({
  selector: 'app-scores-page',
  imports: [BackupCard, ScoreBoardPicker, MatButton, ScoreFileButtons, ScoreTable],
  templateUrl: './scores-page.html',
  styleUrl: './scores-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoresPage {
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly leaderboard = inject(LeaderboardService);
  private readonly feedback = inject(FeedbackService);

  protected readonly boardIds = SCORE_BOARDS.map(({ id }) => id).join(', ');
  protected readonly askedId = toSignal(
    this.route.queryParamMap.pipe(map((query) => query.get('board') ?? DEFAULT_SCORE_BOARD.id)),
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

  protected remove({ id, name, points }: Entry): void {
    this.change(without(id), `Removed the score of ${points} by ${shownName(name)}.`);
  }

  protected clear(): void {
    this.change(cleared, `Cleared ${this.board().title}.`);
  }

  private change(edit: Edit, outcome: string): void {
    this.feedback.done(outcome, this.leaderboard.edit(this.board().id, edit));
  }
}
