/** Tells the player how an action on their data went. Most messages stay until dealt with. */
import { inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { FeedbackBar, type Feedback } from './feedback-bar';

const BRIEF_MS = 5000;

@Injectable({ providedIn: 'root' })
export class FeedbackService {
  private readonly snackBar = inject(MatSnackBar);

  done(message: string, undo?: () => void): void {
    this.show({ role: 'status', message, undo });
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
