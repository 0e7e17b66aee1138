/** Saves everything that the app keeps as one file, and merges such a file back in. */
import { inject, Injectable } from '@angular/core';
import { download } from '@app/shared/files/download';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { describeFileError } from '../files/file-problem';
import { MEBIBYTE, readFile } from '../files/read-file';
import { checkBackup, writeBackup } from './backup-file';
import { backupSections } from './sections';

const LIMIT_MIB = 256;

@Injectable({ providedIn: 'root' })
export class BackupService {
  private readonly feedback = inject(FeedbackService);
  private readonly sections = backupSections();

  async save(): Promise<void> {
    const now = new Date();
    const backup = new Blob([await writeBackup(this.sections, now)], { type: 'application/json' });
    const day = now.toISOString().slice(0, 'YYYY-MM-DD'.length);
    download(`snake-arcade-backup-${day}.json`, backup);
    if (backup.size > LIMIT_MIB * MEBIBYTE) {
      this.feedback.problem(`This backup is over ${LIMIT_MIB} MiB, too large to be restored.`);
    }
  }

  async restore(file: File): Promise<void> {
    try {
      const backup = checkBackup(await readFile(file, LIMIT_MIB), this.sections);
      await backup.restore();
      const skipped = backup.unknownKeys.join(', ');
      const note = skipped && ` Parts that this version does not know were left out: ${skipped}.`;
      this.feedback.done(`The backup was merged with what was here.${note}`);
    } catch (error) {
      this.feedback.problem(describeFileError(file, error));
    }
  }
}
