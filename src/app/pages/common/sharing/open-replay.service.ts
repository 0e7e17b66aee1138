/** Takes a replay file to the viewer. */
import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { FileError } from '@app/data/files/file-problem';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { decodeReplay } from '@engine/replay/codec/codec';
import { canonicalCode } from '@engine/replay/codec/envelope';
import { codeIn, senderAfterCode } from './replay-file';
import { SENDER } from './replay-link';
import { ReplaySourcesService } from './replay-sources.service';

@Injectable({ providedIn: 'root' })
export class OpenReplayService {
  private readonly router = inject(Router);
  private readonly sources = inject(ReplaySourcesService);
  private readonly feedback = inject(FeedbackService);

  /** Rejects with a `FileError` if the file holds no intact replay. */
  async open(file: File): Promise<void> {
    const text = await codeIn(file);
    const { problem } = await decodeReplay(text);
    if (problem) throw new FileError({ code: 'badReplay', cause: problem });
    this.feedback.dismiss();
    const sender = senderAfterCode(text);
    const queryParams = {
      ...this.sources.queryFor(canonicalCode(text)),
      ...(sender && { [SENDER]: sender }),
    };
    await this.router.navigate(['/watch'], { queryParams });
  }
}
