/** The content of the snack bar: a message, Undo where there is one, and a way to close it. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import {
  MAT_SNACK_BAR_DATA,
  MatSnackBarAction,
  MatSnackBarActions,
  MatSnackBarLabel,
  MatSnackBarRef,
} from '@angular/material/snack-bar';

export interface Feedback {
  readonly role: 'status' | 'alert';
  readonly message: string;
  readonly undo?: () => void;
}

@Component({
  selector: 'app-feedback-bar',
  imports: [MatButton, MatSnackBarAction, MatSnackBarActions, MatSnackBarLabel],
  template: `
    <span matSnackBarLabel [attr.role]="feedback.role">{{ feedback.message }}</span>
    <span matSnackBarActions>
      @if (feedback.undo) {
        <button matButton matSnackBarAction (click)="undo()">Undo</button>
      }
      <button matButton matSnackBarAction (click)="bar.dismiss()">Close</button>
    </span>
  `,
  styles: `
    :host {
      display: flex;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FeedbackBar {
  protected readonly feedback = inject<Feedback>(MAT_SNACK_BAR_DATA);
  protected readonly bar = inject(MatSnackBarRef);

  protected undo(): void {
    this.feedback.undo?.();
    this.bar.dismiss();
  }
}
