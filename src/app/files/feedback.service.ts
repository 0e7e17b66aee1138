/** Tells the player how an action on their data went. A message stays until it is dealt with. */
import { inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { FeedbackBar, type Feedback } from './feedback-bar';

@Injectable({ providedIn: 'root' })
export class FeedbackService {
  private readonly snackBar = inject(MatSnackBar);

  done(message: string, undo?: () => void): void {
    this.show({ role: 'status', message, undo });
  }

  problem(message: string): void {
    this.show({ role: 'alert', message });
  }

  dismiss(): void {
    this.snackBar.dismiss();
  }

  private show(data: Feedback): void {
    // An alert announces itself.
    const politeness = data.role === 'alert' ? 'off' : 'polite';
    this.snackBar.openFromComponent(FeedbackBar, { data, politeness });
  }
}
