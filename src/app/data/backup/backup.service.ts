/** Saves everything that the app keeps as one file, and merges such a file back in. */
import { inject, Injectable } from '@angular/core';
import { DialogService } from '@app/shared/cover/dialog.service';
import { download } from '@app/shared/files/download';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { allChanges } from '@app/shared/storage/all-changes';
import { firstValueFrom } from 'rxjs';
import { describeFileError } from '../files/file-problem';
import { MEBIBYTE, readFile } from '../files/read-file';
import { checkBackup, writeBackup, type CheckedBackup } from './backup-file';
import { BackupReminderService } from './backup-reminder.service';
import { describeRestore, listOf } from './backup-words';
import { countNews, restoreSections } from './restore';
import { RestoreDialog, type RestoreOffer } from './restore-dialog';
import { backupSections } from './sections';

const LIMIT_MIB = 256;

@Injectable({ providedIn: 'root' })
export class BackupService {
  private readonly feedback = inject(FeedbackService);
  private readonly dialog = inject(DialogService);
  private readonly reminder = inject(BackupReminderService);
  private readonly sections = backupSections();

  async save(): Promise<void> {
    const now = new Date();
    const { text, incompleteKeys } = await writeBackup(this.sections, now);
    const backup = new Blob([text], { type: 'application/json' });
    const day = now.toISOString().slice(0, 'YYYY-MM-DD'.length);
    download(`snake-arcade-backup-${day}.json`, backup);
    if (backup.size > LIMIT_MIB * MEBIBYTE) {
      this.feedback.problem(
        $localize`This backup is over ${LIMIT_MIB}:limit: MiB, too large to be restored.`,
      );
    } else if (incompleteKeys.length > 0) {
      this.feedback.problem(
        $localize`This backup is incomplete, because these parts could not be read in full: ${listOf(incompleteKeys)}:parts:. Keep any older backup, and try again later.`,
      );
    } else {
      this.reminder.note(now.getTime());
      // It takes the place of any warning about the backup before.
      this.feedback.brief($localize`The backup is complete. Look for it among your downloads.`);
    }
  }

  /** Checks a file and previews it. Nothing changes until the player chooses Merge. */
  async restore(file: File): Promise<void> {
    this.feedback.dismiss();
    try {
      const backup = checkBackup(await readFile(file, LIMIT_MIB), this.sections);
      const offer = { fileName: file.name, backup, news: await countNews(backup.sections) };
      if (await this.preview(offer)) await this.merge(offer);
    } catch (error) {
      this.feedback.problem(describeFileError(file, error));
    }
  }

  private preview(offer: RestoreOffer): Promise<boolean | undefined> {
    this.dialog.closeAll();
    const dialog = this.dialog.open<RestoreDialog, RestoreOffer, boolean>(RestoreDialog, {
      data: offer,
      width: '28rem',
      maxWidth: 'calc(100vw - 1rem)',
      autoFocus: 'dialog',
    });
    return firstValueFrom(dialog.beforeClosed());
  }

  private async merge({ fileName, backup, news }: RestoreOffer): Promise<void> {
    const date = this.dateToNote(backup);
    const { change, unsavedKeys } = await restoreSections(backup.sections);
    const withDate = allChanges(date === null ? [change] : [change, this.reminder.note(date)]);
    const report = describeRestore({ ...backup, unsavedKeys, hasNews: news.length > 0 });
    this.feedback.changed(
      $localize`Merged the backup “${isolate(fileName)}:file:”.`,
      { ...withDate, isSaved: change.isSaved },
      report,
    );
  }

  /** A restored file counts as a backup, unless there is much here that it may lack. */
  private dateToNote({ created, incompleteKeys }: CheckedBackup): number | null {
    return incompleteKeys.length > 0 || this.reminder.isDue() ? null : created;
  }
}
