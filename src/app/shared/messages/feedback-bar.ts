/** The content of the snack bar: a message, Undo where there is one, and a way to close it. */
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import {
  MAT_SNACK_BAR_DATA,
  MatSnackBarAction,
  MatSnackBarActions,
  MatSnackBarLabel,
  MatSnackBarRef,
} from '@angular/material/snack-bar';
import { IgnoreDoubleTap } from '../pointer/ignore-double-tap';

export interface Feedback {
  readonly role: 'status' | 'alert';
  readonly message: string;
  /** What Undo would take back, where that is not what the message reports. */
  readonly hint?: string;
  readonly undo?: () => void;
}

@Component({
  selector: 'app-feedback-bar',
  imports: [MatButton, MatSnackBarAction, MatSnackBarActions, MatSnackBarLabel],
  template: `
    @let now = feedback();
    <span matSnackBarLabel>
      <!-- A screen reader notices a new element with a role, but not a new role on an old one. -->
      @if (now.role === 'alert') {
        <span role="alert"
          >{{ now.message }} <small>{{ now.hint }}</small></span
        >
      } @else {
        <span role="status"
          >{{ now.message }} <small>{{ now.hint }}</small></span
        >
      }
    </span>
    <span matSnackBarActions>
      @if (now.undo) {
        <button matButton matSnackBarAction (click)="now.undo()" i18n>Undo</button>
      }
      <button matButton matSnackBarAction (click)="bar.dismiss()" i18n>Close</button>
    </span>
  `,
  styles: `
    :host {
      display: flex;
      overflow-wrap: anywhere;
    }
    small:not(:empty) {
      display: block;
      margin-top: 0.25rem;
      font: var(--mat-sys-body-small);
    }
    // Beside two buttons, a long message would be a tall, thin column.
    @media (width < 30rem) {
      :host(.undoable) {
        flex-wrap: wrap;
        justify-content: end;
      }
    }
  `,
  host: { '[class.undoable]': '!!feedback().undo' },
  hostDirectives: [IgnoreDoubleTap],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FeedbackBar {
  readonly feedback = signal(inject<Feedback>(MAT_SNACK_BAR_DATA));

  protected readonly bar = inject(MatSnackBarRef);
}
