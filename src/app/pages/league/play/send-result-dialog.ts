/** Asks for the player's name, and hands over the run as a link or a file that carries it. */
import { Clipboard } from '@angular/cdk/clipboard';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { FIRST_NAME, LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { nameProblem } from '@app/data/leaderboard/names';
import { ExportedRunsService } from '@app/data/runs/exported-runs.service';
import type { PortableRun } from '@app/data/runs/kept-run';
import { download } from '@app/shared/files/download';
import { replayFile } from '../../common/sharing/replay-file';
import { CHAT_LINK_LENGTH, linkTo } from '../../common/sharing/replay-link';

@Component({
  selector: 'app-send-result-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule],
  templateUrl: './send-result-dialog.html',
  styleUrl: '../../../shared/cover/dialog-content.scss',
  styles: `
    .content {
      width: 22rem;
      max-width: 100%;
      padding-top: 0.5rem;
    }
    mat-dialog-actions {
      row-gap: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SendResultDialog {
  private readonly run = inject<PortableRun>(MAT_DIALOG_DATA);
  private readonly lastName = inject(LeaderboardService).lastName;
  private readonly exported = inject(ExportedRunsService);
  private readonly clipboard = inject(Clipboard);
  private readonly location = inject(DOCUMENT).location;

  /** The name that every new player has would put a whole class in one row. */
  protected readonly firstText = this.lastName.value() === FIRST_NAME ? '' : this.lastName.value();
  protected readonly name = signal(this.firstText);
  protected readonly problem = computed(() => nameProblem(this.name()));
  protected readonly link = computed(() =>
    linkTo(this.run.code, this.location.href, this.problem() ? '' : this.name()),
  );
  protected readonly chatLength = CHAT_LINK_LENGTH;
  protected readonly canShare = 'share' in navigator;
  protected readonly outcome = signal('');

  protected copy(link: string): void {
    this.noteSending();
    this.outcome.set(
      this.clipboard.copy(link)
        ? 'Link copied. Paste it into a message to the organiser.'
        : 'The browser did not allow copying, so copy the link by hand.',
    );
  }

  protected async share(url: string): Promise<void> {
    this.noteSending();
    await navigator.share({ url }).catch((error: unknown) => {
      const isDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!isDismissed) this.copy(url);
    });
  }

  protected saveFile(): void {
    this.noteSending();
    const file = replayFile(this.run, this.name());
    download(file.name, file);
    this.outcome.set('Send the file to the organiser.');
  }

  private noteSending(): void {
    this.lastName.update(() => this.name());
    this.exported.remember(this.run);
  }
}
