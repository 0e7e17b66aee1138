/** Adds the level in a file to the player's own, and opens it in the editor. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { nameOf } from '@app/screens/snake/level/level-words';
import { omissionSentence } from '@app/screens/snake/level/reading-words';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { readLevelFile } from './level-file';

@Injectable({ providedIn: 'root' })
export class OpenLevelService {
  private readonly levels = inject(SavedLevelsService);
  private readonly router = inject(Router);
  private readonly feedback = inject(FeedbackService);

  /** Throws a `FileError`, and then has changed nothing. */
  async open(file: File): Promise<void> {
    const { level, omissions } = await readLevelFile(file);
    await this.router.navigate(['/editor'], { queryParams: { level: this.levels.adopt(level) } });
    const opened = $localize`Opened “${isolate(nameOf(level))}:name:”.`;
    if (omissions.length === 0) this.feedback.brief(opened);
    else this.feedback.done([opened, ...omissions.map(omissionSentence)].join(' '));
  }
}
