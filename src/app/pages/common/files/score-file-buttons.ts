/** Export and Import for one board. While they show, a dropped file is meant for that board too. */
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  effect,
  inject,
  input,
} from '@angular/core';
import { MatButton, type MatButtonAppearance } from '@angular/material/button';
import { chooseFile } from '@app/shared/files/choose-file';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiTrayArrowDown from '@mdi/svg/svg/tray-arrow-down.svg';
import mdiTrayArrowUp from '@mdi/svg/svg/tray-arrow-up.svg';
import { ScoreFileService } from '../score-import/score-file.service';
import { OpenFileService } from './open-file.service';

@Component({
  selector: 'app-score-file-buttons',
  imports: [Icon, MatButton],
  template: `
    <button [matButton]="appearance()" (click)="files.export(board())">
      <app-icon [svg]="exportIcon" /><ng-container i18n>Export</ng-container>
    </button>
    <button [matButton]="appearance()" (click)="chooseScores()">
      <app-icon [svg]="importIcon" /><ng-container i18n>Import</ng-container>
    </button>
  `,
  host: { class: 'actions' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreFileButtons {
  readonly board = input.required<string>();
  readonly appearance = input<MatButtonAppearance>('outlined');

  private readonly opener = inject(OpenFileService);

  protected readonly files = inject(ScoreFileService);
  protected readonly exportIcon = mdiTrayArrowDown;
  protected readonly importIcon = mdiTrayArrowUp;

  constructor() {
    effect((onCleanup) => onCleanup(this.files.showBoard(this.board())));
    // Close any message about this list, or it would cover the next game.
    const feedback = inject(FeedbackService);
    inject(DestroyRef).onDestroy(() => feedback.dismiss());
  }

  protected async chooseScores(): Promise<void> {
    const file = await chooseFile();
    if (file) await this.opener.open(file, 'scores');
  }
}
