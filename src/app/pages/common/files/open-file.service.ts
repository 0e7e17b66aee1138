/** The one way in for files, dropped or chosen. Each goes where its content belongs. */
import { inject, Injectable } from '@angular/core';
import { BackupService } from '@app/data/backup/backup.service';
import { describeFileError, FileError, type FileProblem } from '@app/data/files/file-problem';
import { DialogService } from '@app/shared/cover/dialog.service';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { openScoreFile } from '../score-import/open-score-file';
import { ScoreFileService } from '../score-import/score-file.service';
import { OpenReplayService } from '../sharing/open-replay.service';
import { declaredKindOf, type FileKind } from './file-kind';
import { OpenLevelService } from './open-level.service';

/** The kind that the player's button asks for. A drop asks for any. */
type Wanted = FileKind | 'any';

/**
 * A file that declares no kind is tried as a score file. If it is none, the player is told in the
 * terms of what they asked for.
 */
function inTermsOf(wanted: Wanted, problem: FileProblem): FileProblem {
  const { code } = problem;
  if (wanted === 'scores' || code === 'unreadable' || code === 'scoresCutOff') return problem;
  if (wanted === 'any') {
    if (code === 'tooLarge') return { code: 'noKindAndTooLarge', limitMiB: problem.limitMiB };
    return code === 'notScores' ? { code: 'noKind' } : problem;
  }
  if (code === 'noScores') return { code: 'empty' };
  return { code: wanted === 'replay' ? 'notReplay' : 'notBackup' };
}

@Injectable({ providedIn: 'root' })
export class OpenFileService {
  private readonly scores = inject(ScoreFileService);
  private readonly replays = inject(OpenReplayService);
  private readonly backups = inject(BackupService);
  private readonly levels = inject(OpenLevelService);
  private readonly dialog = inject(DialogService);
  private readonly feedback = inject(FeedbackService);

  async openDropped([file, ...others]: readonly File[]): Promise<void> {
    if (others.length > 0)
      this.feedback.problem($localize`Drop one file at a time. Nothing was changed.`);
    else if (file) await this.open(file, 'any');
  }

  /** `wanted` decides only how a file that declares no kind is tried and refused. */
  async open(file: File, wanted: Wanted): Promise<void> {
    // A new file takes the place of one that is being previewed.
    this.dialog.closeAll();
    try {
      const kind = await declaredKindOf(file);
      if (kind === 'backup') await this.backups.restore(file);
      else if (kind === 'replay') await this.replays.open(file);
      else if (kind === 'level' || wanted === 'level') await this.levels.open(file);
      else await this.importScores(file, wanted);
    } catch (error) {
      this.feedback.problem(describeFileError(file, error));
    }
  }

  private async importScores(file: File, wanted: Wanted): Promise<void> {
    const opened = await openScoreFile(file).catch((error: unknown) => {
      throw error instanceof FileError ? new FileError(inTermsOf(wanted, error.problem)) : error;
    });
    await this.scores.import(opened);
  }
}
