/** Pins, unpins and deletes runs, and tells the player how that went. */
import { inject, Injectable } from '@angular/core';
import type { PortableRun, RunSummary } from '@app/data/runs/kept-run';
import { RunEditorService } from '@app/data/runs/run-editor.service';
import { FeedbackService } from '@app/shared/messages/feedback.service';

const NOT_CHANGED = $localize`This browser’s storage for runs is blocked, full or not answering. Nothing was changed.`;

@Injectable({ providedIn: 'root' })
export class PinningService {
  private readonly editor = inject(RunEditorService);
  private readonly feedback = inject(FeedbackService);

  async toggle(run: PortableRun | RunSummary): Promise<void> {
    if (run.isPinned && run.origin === 'shared') {
      await this.delete(
        run.id,
        $localize`Unpinned a shared run.`,
        $localize`It is no longer kept.`,
      );
      return;
    }
    const isSaved = await (run.isPinned ? this.editor.unpin(run.id) : this.editor.pin(run));
    if (!isSaved) this.feedback.problem(NOT_CHANGED);
  }

  /** `consequence` is left out of the undo history, where it would no longer be true. */
  async delete(id: string, message: string, consequence: string): Promise<void> {
    const change = await this.editor.remove(id);
    if (change) this.feedback.changed(message, change, `${message} ${consequence}`);
    else this.feedback.problem(NOT_CHANGED);
  }
}
