/** Offers a long run as a file, and shows a link to copy by hand if the clipboard is refused. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { counted } from '@app/shared/formatting/counted';
import { CHAT_LINK_LENGTH } from './replay-link';

export interface ShareOffer {
  /** Null for a run that is too long for one. */
  readonly link: string | null;
  readonly isCopied: boolean;
  saveFile(): void;
}

function titleOf({ link, isCopied }: ShareOffer): string {
  if (link === null) return 'Too long for a link';
  return isCopied ? 'Link copied' : 'Copy this link';
}

@Component({
  selector: 'app-share-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule],
  template: `
    <h2 matDialogTitle>{{ title }}</h2>
    <mat-dialog-content>
      @if (offer.link; as link) {
        @if (link.length > chatLength) {
          <p>
            This link has {{ counted(link.length, 'character') }}, and some chat apps take only
            {{ counted(chatLength, 'character') }}. There, send the run as a file.
          </p>
        }
        @if (!offer.isCopied) {
          <p>The browser did not allow copying, so copy the link from here.</p>
          <mat-form-field appearance="outline" subscriptSizing="dynamic">
            <mat-label>Link</mat-label>
            <input #field matInput readonly [value]="link" (focus)="field.select()" />
          </mat-form-field>
        }
      } @else {
        <p>Send this run as a file. Whoever gets it can open it on the Replays page.</p>
      }
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton matDialogClose>Close</button>
      <button matButton="filled" matDialogClose (click)="offer.saveFile()">Save file</button>
    </mat-dialog-actions>
  `,
  styles: 'p { margin-top: 0; } mat-form-field { width: 100%; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareDialog {
  protected readonly offer = inject<ShareOffer>(MAT_DIALOG_DATA);
  protected readonly title = titleOf(this.offer);
  protected readonly chatLength = CHAT_LINK_LENGTH;
  protected readonly counted = counted;
}
