/** What the editor and the list of levels both offer. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { DialogService } from '@app/shared/cover/dialog.service';
import { chooseFile } from '@app/shared/files/choose-file';
import { newId } from '@app/shared/storage/new-id';
import type { Level } from '@games/snake/level/model/level';
import { OpenFileService } from '../common/files/open-file.service';
import { ShareLevelDialog } from './sharing/share-level-dialog';

@Injectable({ providedIn: 'root' })
export class LevelActionsService {
  private readonly router = inject(Router);
  private readonly dialog = inject(DialogService);
  private readonly files = inject(OpenFileService);

  startNew(): void {
    void this.router.navigate(['/editor'], { queryParams: { level: newId() } });
  }

  /** Call it straight from a click. */
  async openFile(): Promise<void> {
    const file = await chooseFile();
    if (file) await this.files.open(file, 'level');
  }

  share(level: Level): void {
    this.dialog.open(ShareLevelDialog, { data: level });
  }
}
