/** Tells the player how an action on their data went. Most messages stay until dealt with. */
import { inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import type { Change } from '../storage/change';
import { FeedbackBar, type Feedback } from './feedback-bar';

const BRIEF_MS = 5000;
const NOT_SAVED = 'This could not be saved, and may not last after you leave.';

@Injectable({ providedIn: 'root' })
export class FeedbackService {
  private readonly snackBar = inject(MatSnackBar);

  done(message: string, undo?: () => void): void {
    this.show({ role: 'status', message, undo });
  }

  /** Reports a change as done only if it was saved, and offers Undo. */
  changed(message: string, change: Change): void {
    const undo = (): void => void change.undo();
    if (change.isSaved) this.done(message, undo);
    else this.show({ role: 'alert', message: `${message} ${NOT_SAVED}`, undo });
  }

  /** For news that needs no answer and would be in the way of a game. */
  brief(message: string): void {
    this.show({ role: 'status', message }, BRIEF_MS);
  }

  problem(message: string): void {
    this.show({ role: 'alert', message });
  }

  dismiss(): void {
    this.snackBar.dismiss();
  }

  private show(data: Feedback, duration?: number): void {
    // An alert announces itself.
    const politeness = data.role === 'alert' ? 'off' : 'polite';
    this.snackBar.openFromComponent(FeedbackBar, { data, politeness, duration });
  }
}
