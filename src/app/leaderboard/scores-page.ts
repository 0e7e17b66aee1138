/** The scores page: one board at a time, named in the address, with its file and the backup. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, Router } from '@angular/router';
import { map } from 'rxjs';
import { BackupCard } from '../backup/backup-card';
import { BOARDS, DEFAULT_BOARD } from '../catalogue/boards';
import { FeedbackService } from '../files/feedback.service';
import { BoardPicker } from './board-picker';
import type { Edit } from './board-state';
import { cleared, without } from './edits';
import { findById, type Entry } from './entry';
import { LeaderboardService } from './leaderboard.service';
import { shownName } from './names';
import { ScoreFileButtons } from './score-file-buttons';
import { ScoreFileService } from './score-file.service';
import { ScoreTable } from './score-table';

@Component({
  selector: 'app-scores-page',
  imports: [BackupCard, BoardPicker, MatButton, ScoreFileButtons, ScoreTable],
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

  protected readonly boardIds = BOARDS.map(({ id }) => id).join(', ');
  protected readonly askedId = toSignal(
    this.route.queryParamMap.pipe(map((query) => query.get('board') ?? DEFAULT_BOARD.id)),
    { requireSync: true },
  );
  protected readonly board = computed(() => findById(BOARDS, this.askedId()) ?? DEFAULT_BOARD);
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
