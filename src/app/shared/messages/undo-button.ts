/** Takes back the latest change of this visit. It shows while there is one. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import mdiUndo from '@mdi/svg/svg/undo.svg';
import { Icon } from '../icons/icon';
import { IgnoreDoubleTap } from '../pointer/ignore-double-tap';
import { FeedbackService } from './feedback.service';
import { UndoHistoryService } from './undo-history.service';

@Component({
  selector: 'app-undo-button',
  imports: [Icon, MatButton],
  template: `
    @if (history.latest(); as step) {
      <button
        matButton
        [attr.aria-label]="labelFor(step.message)"
        [title]="step.message"
        (click)="feedback.undo()"
      >
        <app-icon class="mirrors" [svg]="undoIcon" /><ng-container i18n
          >Undo last change</ng-container
        >
      </button>
    }
  `,
  hostDirectives: [IgnoreDoubleTap],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UndoButton {
  protected readonly history = inject(UndoHistoryService);
  protected readonly feedback = inject(FeedbackService);
  protected readonly undoIcon = mdiUndo;

  protected labelFor(change: string): string {
    return $localize`Undo last change: ${change}:change:`;
  }
}
