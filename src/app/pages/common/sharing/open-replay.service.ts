/** Takes a replay file to the viewer, or says what is wrong with it. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { describeFileError, FileError } from '@app/data/files/file-problem';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { decodeReplay } from '@engine/replay/codec/codec';
import { codeIn } from './replay-file';
import { ReplaySourcesService } from './replay-sources.service';

@Injectable({ providedIn: 'root' })
export class OpenReplayService {
  private readonly router = inject(Router);
  private readonly sources = inject(ReplaySourcesService);
  private readonly feedback = inject(FeedbackService);

  async open(file: File): Promise<void> {
    try {
      const code = await codeIn(file);
      const { problem } = await decodeReplay(code);
      if (problem) throw new FileError({ code: 'badReplay', cause: problem });
      this.feedback.dismiss();
      await this.router.navigate(['/watch'], { queryParams: this.sources.queryFor(code) });
    } catch (error) {
      this.feedback.problem(describeFileError(file, error));
    }
  }
}
