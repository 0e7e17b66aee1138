/** Stands in for the clipboard: shows a link to copy by hand, or offers a long run as a file. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';

export interface ShareOffer {
  /** Null for a run that is too long for one. */
  readonly link: string | null;
  saveFile(): void;
}

@Component({
  selector: 'app-share-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule],
  template: `
    <h2 matDialogTitle>{{ offer.link ? 'Copy this link' : 'Too long for a link' }}</h2>
    <mat-dialog-content>
      @if (offer.link; as link) {
        <p>The browser did not allow copying, so copy the link from here.</p>
        <mat-form-field appearance="outline" subscriptSizing="dynamic">
          <mat-label>Link</mat-label>
          <input #field matInput readonly [value]="link" (focus)="field.select()" />
        </mat-form-field>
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
}
