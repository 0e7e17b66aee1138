/** Renames any score. The name is stored as it is typed, so closing the dialog loses nothing. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { renamed } from '@app/data/leaderboard/edits';
import { findById } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { EntryName } from '../common/name-form/entry-name';

export interface RenameTarget {
  readonly board: string;
  readonly id: string;
}

@Component({
  selector: 'app-rename-dialog',
  imports: [EntryName, MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title i18n>Rename score</h2>
    <mat-dialog-content>
      @if (entry(); as entry) {
        <app-entry-name
          [board]="target.board"
          [entry]="entry"
          (rename)="rename($event)"
          (confirmed)="dialog.close()"
        />
      } @else {
        <p class="problem" role="alert" i18n>This score has left the list.</p>
      }
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton mat-dialog-close i18n>Done</button>
    </mat-dialog-actions>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RenameDialog {
  private readonly leaderboard = inject(LeaderboardService);

  protected readonly target = inject<RenameTarget>(MAT_DIALOG_DATA);
  protected readonly dialog = inject(MatDialogRef);
  protected readonly entry = computed(() =>
    findById(this.leaderboard.entries(this.target.board)(), this.target.id),
  );

  protected rename(name: string): void {
    this.leaderboard.change(this.target.board, renamed(this.target.id, name));
  }
}
