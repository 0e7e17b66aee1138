/** Offers a link: to the share sheet, to the clipboard, or to be copied by hand. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { counted } from '@app/shared/formatting/counted';
import { Icon } from '@app/shared/icons/icon';
import mdiLinkVariant from '@mdi/svg/svg/link-variant.svg';
import mdiShareVariant from '@mdi/svg/svg/share-variant.svg';
import { canShare, copy, openShareSheet } from './hand-over';
import { CHAT_LINK_LENGTH } from './replay-link';

@Component({
  selector: 'app-share-link',
  imports: [Icon, MatButton, MatInputModule],
  template: `
    <div class="row">
      @if (hasSheet()) {
        <button matButton="filled" [disabled]="disabled()" (click)="share()">
          <app-icon [svg]="icons.mdiShareVariant" />Share link
        </button>
      }
      <button
        [matButton]="hasSheet() ? 'outlined' : 'filled'"
        [disabled]="disabled()"
        (click)="copy()"
      >
        <app-icon [svg]="icons.mdiLinkVariant" />Copy link
      </button>
    </div>
    <p class="note" role="status">{{ message() }}</p>
    @if (isCopied() === false) {
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label>Link</mat-label>
        <input #field matInput readonly [value]="link()" (focus)="field.select()" />
      </mat-form-field>
    }
    @if (link().length > chatLength) {
      <p class="note">
        This link has {{ counted(link().length, 'character') }}, and some chat apps take only
        {{ counted(chatLength, 'character') }}. There, send the run as a file.
      </p>
    }
  `,
  styles: `
    @use 'rows';

    :host {
      @include rows.group;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareLink {
  readonly link = input.required<string>();
  /** A sentence to go with it in a message. */
  readonly text = input.required<string>();
  readonly whenCopied = input('Link copied. Anyone who opens it can watch this run.');
  readonly disabled = input(false);
  readonly taken = output();

  private readonly field = viewChild<ElementRef<HTMLInputElement>>('field');
  private readonly attempt = signal<{ readonly link: string; readonly isCopied: boolean } | null>(
    null,
  );

  protected readonly hasSheet = computed(() => canShare({ url: this.link() }));
  /** Undefined until the player has tried with this link. */
  protected readonly isCopied = computed(() => {
    const attempt = this.attempt();
    return attempt?.link === this.link() ? attempt.isCopied : undefined;
  });
  protected readonly message = computed(() => {
    if (this.isCopied() === undefined) return '';
    return this.isCopied()
      ? this.whenCopied()
      : 'The browser did not allow copying, so copy the link from here.';
  });
  protected readonly chatLength = CHAT_LINK_LENGTH;
  protected readonly counted = counted;
  protected readonly icons = { mdiLinkVariant, mdiShareVariant };

  constructor() {
    afterRenderEffect(() => this.field()?.nativeElement.focus());
  }

  protected async share(): Promise<void> {
    this.taken.emit();
    if (!(await openShareSheet({ text: this.text(), url: this.link() }))) await this.copy();
  }

  protected async copy(): Promise<void> {
    this.taken.emit();
    const link = this.link();
    this.attempt.set({ link, isCopied: await copy(link) });
  }
}
