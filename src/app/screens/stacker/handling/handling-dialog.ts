/** The handling, over the game. */
import { ChangeDetectionStrategy, Component, inject, type Injector } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { GameEngineService } from '@app/game/game-engine.service';
import { DialogService } from '@app/shared/cover/dialog.service';
import { FocusService } from '@app/shared/focus/focus.service';
import { HandlingForm } from './handling-form';

@Component({
  selector: 'app-handling-dialog',
  imports: [HandlingForm, MatButton, MatDialogModule],
  template: `
    <h2 matDialogTitle i18n>Handling</h2>
    <mat-dialog-content>
      @if (phase() === 'paused') {
        <p class="callout" i18n>
          The paused game keeps the handling that it began with. A change counts from the next game.
        </p>
      }
      <app-handling-form />
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton="filled" matDialogClose i18n>Done</button>
    </mat-dialog-actions>
  `,
  styles: '.callout { margin-bottom: 0.875rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class HandlingDialog {
  protected readonly phase = inject(GameEngineService).phase;
}

/** The focus goes back to the game, or the Space that should start it would open the dialog again. */
export function openHandlingDialog(injector: Injector): void {
  injector
    .get(DialogService)
    .open(HandlingDialog, { width: '26rem', restoreFocus: false })
    .afterClosed()
    .subscribe(() => injector.get(FocusService).goHome());
}
