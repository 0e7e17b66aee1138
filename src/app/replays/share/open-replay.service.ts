/** Takes a replay file to the viewer, or says what is wrong with it. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { decodeReplay } from '@engine/replay/codec/codec';
import { FeedbackService } from '../../files/feedback.service';
import { describeProblem, FileProblem } from '../../files/read-file';
import { SourcesService } from '../screening/sources.service';
import { codeIn } from './replay-file';

@Injectable({ providedIn: 'root' })
export class OpenReplayService {
  private readonly router = inject(Router);
  private readonly sources = inject(SourcesService);
  private readonly feedback = inject(FeedbackService);

  async open(file: File): Promise<void> {
    try {
      const code = await codeIn(file);
      const { problem } = await decodeReplay(code);
      if (problem) throw new FileProblem(problem);
      this.feedback.dismiss();
      await this.router.navigate(['/watch'], { queryParams: this.sources.queryFor(code) });
    } catch (error) {
      this.feedback.problem(describeProblem(file, error));
    }
  }
}
