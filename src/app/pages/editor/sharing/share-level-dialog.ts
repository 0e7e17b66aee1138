/** Offers a level as a link, a QR code and a file. */
import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, DOCUMENT, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { nameOf } from '@app/screens/snake/level/level-words';
import { download } from '@app/shared/files/download';
import { icu } from '@app/shared/formatting/icu';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import type { Level } from '@games/snake/level/model/level';
import { QrCode } from '../../common/qr-code/qr-code';
import { CHAT_LINK_LENGTH, MAX_LINK_LENGTH } from '../../common/sharing/replay-link';
import { levelFile } from './level-file';
import { linkToLevel } from './level-link';

@Component({
  selector: 'app-share-level-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule, QrCode],
  templateUrl: './share-level-dialog.html',
  styleUrl: '../../../shared/cover/dialog-content.scss',
  styles: `
    h2 {
      overflow-wrap: anywhere;
    }
    .content {
      max-width: 24rem;

      --qr-width: min(100%, 44vh);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareLevelDialog {
  private readonly clipboard = inject(Clipboard);

  protected readonly level = inject<Level>(MAT_DIALOG_DATA);
  protected readonly name = nameOf(this.level);
  protected readonly isPlayable = fatalFlawsOf(this.level).length === 0;
  protected readonly link = linkToLevel(this.level, inject(DOCUMENT).location.href);
  protected readonly hasLink = this.link.length <= MAX_LINK_LENGTH;
  protected readonly chatLength = CHAT_LINK_LENGTH;
  protected readonly lengthWarning = icu(
    $localize`The link has {length, plural, one {# character} other {# characters}}, and some chat apps take only {limit, plural, one {# character} other {# characters}}. There, send the file.`,
    { length: this.link.length, limit: CHAT_LINK_LENGTH },
  );
  protected readonly outcome = signal('');

  protected copy(): void {
    const isCopied = this.clipboard.copy(this.link);
    this.outcome.set(
      isCopied
        ? $localize`Link copied.`
        : $localize`The browser did not allow copying, so copy the link by hand.`,
    );
  }

  protected saveFile(): void {
    const file = levelFile(this.level);
    download(file.name, file);
  }
}
