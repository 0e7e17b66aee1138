/** Opens the dialog that shares a run, which is loaded only then. */
import { inject, Injectable } from '@angular/core';
import { DialogService } from '@app/shared/cover/dialog.service';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import type { ShareOffer } from './share-dialog';

/** A field that took the focus would open a phone's keyboard unasked. */
const FIRST_BUTTON = 'app-share-link button, mat-dialog-actions button';

@Injectable({ providedIn: 'root' })
export class ShareService {
  private readonly dialog = inject(DialogService);
  private readonly feedback = inject(FeedbackService);
  private isLoading = false;

  async open(data: ShareOffer): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    const loaded = await import('./share-dialog').catch(() => null);
    this.isLoading = false;
    if (!loaded) {
      this.feedback.problem(
        $localize`Sharing could not be loaded. Check the connection, and reload the page.`,
      );
      return;
    }
    const size = {
      width: '46rem',
      maxWidth: 'calc(100vw - 1rem)',
      maxHeight: 'calc(100dvh - 1rem)',
    };
    this.dialog.open(loaded.ShareDialog, { data, autoFocus: FIRST_BUTTON, ...size });
  }
}
