/** The choice of a board, with the number of scores on each that has any. */
import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { SCORE_BOARDS, type ScoreBoard } from '@app/catalogue/score-boards';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { icu } from '@app/shared/formatting/icu';

@Component({
  selector: 'app-score-board-picker',
  imports: [MatSelectModule],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <mat-select [(value)]="board" [compareWith]="sameBoard">
        <mat-select-trigger>{{ board().title }}</mat-select-trigger>
        @for (option of boards; track option.id) {
          <mat-option [value]="option">
            {{ option.title }}
            @if (leaderboard.entries(option.id)().length; as count) {
              <span class="count">{{ scoresIn(count) }}</span>
            }
          </mat-option>
        }
      </mat-select>
    </mat-form-field>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    .count {
      margin-inline-start: 0.5rem;
      padding: 0.125rem 0.5rem;
      border-radius: var(--mat-sys-corner-full);
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
      font: var(--mat-sys-label-medium);
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreBoardPicker {
  readonly label = input($localize`:list of scores|:Board`);
  readonly board = model.required<ScoreBoard>();

  protected readonly leaderboard = inject(LeaderboardService);
  protected readonly scoresIn = (count: number): string =>
    icu($localize`{count, plural, one {# score} other {# scores}}`, { count });
  protected readonly boards = SCORE_BOARDS;
  protected readonly sameBoard = (a: ScoreBoard, b: ScoreBoard): boolean => a.id === b.id;
}
