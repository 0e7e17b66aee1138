/** The choice of a board. */
import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { BOARDS, type ScoreBoard } from '../catalogue/boards';

@Component({
  selector: 'app-board-picker',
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
export class BoardPicker {
  readonly label = input('Board');
  readonly board = model.required<ScoreBoard>();

  protected readonly boards = BOARDS;
  protected readonly sameBoard = (a: ScoreBoard, b: ScoreBoard): boolean => a.id === b.id;
}
