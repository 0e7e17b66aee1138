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
import { icu } from '@app/shared/formatting/icu';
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
          <app-icon [svg]="icons.mdiShareVariant" /><ng-container i18n>Share link</ng-container>
        </button>
      }
      <button
        [matButton]="hasSheet() ? 'outlined' : 'filled'"
        [disabled]="disabled()"
        (click)="copy()"
      >
        <app-icon [svg]="icons.mdiLinkVariant" /><ng-container i18n>Copy link</ng-container>
      </button>
    </div>
    <p class="note" role="status">{{ message() }}</p>
    @if (isCopied() === false) {
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label i18n>Link</mat-label>
        <input #field class="ltr" matInput readonly [value]="link()" (focus)="field.select()" />
      </mat-form-field>
    }
    @if (link().length > chatLength) {
      <p class="note">{{ lengthNote() }}</p>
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
  readonly whenCopied = input($localize`Link copied. Anyone who opens it can watch this run.`);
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
      : $localize`The browser did not allow copying, so copy the link from here.`;
  });
  protected readonly chatLength = CHAT_LINK_LENGTH;
  protected readonly lengthNote = computed(() =>
    icu(
      $localize`This link has {length, plural, one {# character} other {# characters}}, and some chat apps take only {limit, plural, one {# character} other {# characters}}. There, send the run as a file.`,
      { length: this.link().length, limit: CHAT_LINK_LENGTH },
    ),
  );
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
