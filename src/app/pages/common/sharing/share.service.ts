/** Hands a run to the player as a link or a file. */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { ExportedRunsService } from '@app/data/runs/exported-runs.service';
import type { PortableRun } from '@app/data/runs/kept-run';
import { DialogService } from '@app/shared/cover/dialog.service';
import { download } from '@app/shared/files/download';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { replayFile } from './replay-file';
import { CHAT_LINK_LENGTH, linkTo } from './replay-link';
import { ShareDialog, type ShareOffer } from './share-dialog';

/** The clipboard is missing over plain HTTP, and may be refused anywhere. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

@Injectable({ providedIn: 'root' })
export class ShareService {
  private readonly location = inject(DOCUMENT).location;
  private readonly dialog = inject(DialogService);
  private readonly exported = inject(ExportedRunsService);
  private readonly feedback = inject(FeedbackService);

  /** Call it straight from a click. */
  async copyLink(run: PortableRun): Promise<void> {
    const link = linkTo(run.code, this.location.href);
    this.exported.remember(run);
    const isCopied = link !== null && (await copy(link));
    if (isCopied && link.length <= CHAT_LINK_LENGTH) {
      this.feedback.brief('Link copied. Anyone who opens it can watch this run.');
      return;
    }
    const data: ShareOffer = { link, isCopied, saveFile: () => this.saveFile(run) };
    this.dialog.open(ShareDialog, { data });
  }

  saveFile(run: PortableRun): void {
    const file = replayFile(run);
    this.exported.remember(run);
    download(file.name, file);
  }
}
