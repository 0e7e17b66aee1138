/** The choice of a board. */
import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { SCORE_BOARDS, type ScoreBoard } from '@app/catalogue/score-boards';

@Component({
  selector: 'app-score-board-picker',
  imports: [MatSelectModule],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <mat-select [(value)]="board" [compareWith]="sameBoard">
        @for (option of boards; track option.id) {
          <mat-option [value]="option">{{ option.title }}</mat-option>
        }
      </mat-select>
    </mat-form-field>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreBoardPicker {
  readonly label = input('Board');
  readonly board = model.required<ScoreBoard>();

  protected readonly boards = SCORE_BOARDS;
  protected readonly sameBoard = (a: ScoreBoard, b: ScoreBoard): boolean => a.id === b.id;
}
