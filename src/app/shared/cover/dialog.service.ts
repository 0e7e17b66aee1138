/** Opens Material's dialogs, and counts the page as covered while one is open. */
import type { ComponentType } from '@angular/cdk/portal';
import { inject, Injectable } from '@angular/core';
// eslint-disable-next-line no-restricted-imports -- This is the one place that may use it.
import { MatDialog, type MatDialogConfig, type MatDialogRef } from '@angular/material/dialog';
import { CoverService } from './cover.service';

@Injectable({ providedIn: 'root' })
export class DialogService {
  private readonly dialogs = inject(MatDialog);
  private readonly cover = inject(CoverService);

  open<Content, Data, Result>(
    content: ComponentType<Content>,
    config: MatDialogConfig<Data>,
  ): MatDialogRef<Content, Result> {
    const dialog = this.dialogs.open<Content, Data, Result>(content, config);
    dialog.afterClosed().subscribe(this.cover.add());
    return dialog;
  }

  closeAll(): void {
    this.dialogs.closeAll();
  }
}
