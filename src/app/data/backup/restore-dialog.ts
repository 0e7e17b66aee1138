/** The preview of a backup: its date, what is new in it, and what it lacks. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { dayOf, timeOf } from '@app/shared/formatting/dates';
import { LocalNumberPipe } from '@app/shared/formatting/number.pipe';
import type { CheckedBackup } from './backup-file';
import { describeGaps, labelOf, listOf } from './backup-words';
import type { News } from './restore';

export interface RestoreOffer {
  readonly fileName: string;
  readonly backup: CheckedBackup;
  readonly news: readonly News[];
}

@Component({
  selector: 'app-restore-dialog',
  imports: [LocalNumberPipe, MatButton, MatDialogModule],
  templateUrl: './restore-dialog.html',
  styleUrl: '../../shared/cover/dialog-content.scss',
  styles: `
    table {
      border-collapse: collapse;
    }
    caption {
      padding-bottom: 0.25rem;
      font: var(--mat-sys-title-medium);
      text-align: start;
    }
    tr {
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    th {
      padding: 0.375rem 0;
      font-weight: inherit;
      text-align: start;
    }
    td {
      font-weight: 600;
      text-align: end;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RestoreDialog {
  protected readonly offer = inject<RestoreOffer>(MAT_DIALOG_DATA);

  protected readonly dayOf = dayOf;
  protected readonly timeOf = timeOf;
  protected readonly labelOf = labelOf;
  protected readonly listOf = listOf;
  protected readonly describeGaps = describeGaps;
}
