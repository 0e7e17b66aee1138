/** Tells the player how an action on their data went. Most messages stay until dealt with. */
import { inject, Injectable } from '@angular/core';
import { MatSnackBar, type MatSnackBarRef } from '@angular/material/snack-bar';
import type { Change } from '../storage/change';
import { FeedbackBar, type Feedback } from './feedback-bar';
import { UndoHistoryService } from './undo-history.service';

const BRIEF_MS = 5000;
const NOT_SAVED = $localize`This could not be saved, and may not last after you leave. Free some space, or download a backup.`;

@Injectable({ providedIn: 'root' })
export class FeedbackService {
  private readonly snackBar = inject(MatSnackBar);
  private readonly history = inject(UndoHistoryService);
  private readonly undoLatest = (): void => void this.undo();
  /** The open bar, if it is about a change. An undo rewrites it, so its button keeps the focus. */
  private changeBar: MatSnackBarRef<FeedbackBar> | undefined;

  /** For an outcome that changed nothing. */
  done(message: string): void {
    this.show({ role: 'status', message });
  }

  /**
   * Adds a change to the undo history under `message`, and reports it as done only if it was saved.
   * A `report` is shown in place of the usual words, and must itself say what was not saved.
   */
  changed(message: string, change: Change, report = reportOf(message, change)): void {
    this.history.add({ message, change });
    this.showChange({ role: roleOf(change), message: report, undo: this.undoLatest });
  }

  /** Takes back the latest change, says whether that was saved, and offers the one before. */
  async undo(): Promise<void> {
    const undone = await this.history.undo();
    if (!undone) return;
    const next = this.history.latest();
    const feedback: Feedback = {
      role: roleOf(undone),
      message: reportOf($localize`Undone: ${undone.message}:change:`, undone),
      ...(next && {
        hint: $localize`Next to undo: ${next.message}:change:`,
        undo: this.undoLatest,
      }),
    };
    if (this.changeBar) this.changeBar.instance.feedback.set(feedback);
    else this.showChange(feedback);
  }

  /** For news that needs no answer and would be in the way of a game. */
  brief(message: string): void {
    this.show({ role: 'status', message }, BRIEF_MS);
  }

  problem(message: string): void {
    this.show({ role: 'alert', message });
  }

  /** Closes the message. The undo history stays. */
  dismiss(): void {
    this.changeBar = undefined;
    this.snackBar.dismiss();
  }

  private showChange(feedback: Feedback): void {
    const bar = this.show(feedback);
    this.changeBar = bar;
    bar.afterDismissed().subscribe(() => {
      if (this.changeBar === bar) this.changeBar = undefined;
    });
  }

  private show(data: Feedback, duration?: number): MatSnackBarRef<FeedbackBar> {
    this.changeBar = undefined;
    // An alert announces itself.
    const politeness = data.role === 'alert' ? 'off' : 'polite';
    return this.snackBar.openFromComponent(FeedbackBar, { data, politeness, duration });
  }
}

function reportOf(message: string, { isSaved }: Pick<Change, 'isSaved'>): string {
  return isSaved ? message : `${message} ${NOT_SAVED}`;
}

function roleOf({ isSaved }: Pick<Change, 'isSaved'>): Feedback['role'] {
  return isSaved ? 'status' : 'alert';
}
