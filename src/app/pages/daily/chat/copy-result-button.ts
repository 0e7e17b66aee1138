/** Copies a day's chat line, or shows it to copy by hand if the browser refuses. */
import { Clipboard } from '@angular/cdk/clipboard';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Day } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiContentCopy from '@mdi/svg/svg/content-copy.svg';
import { chatLine } from './chat-line';

@Component({
  selector: 'app-copy-result-button',
  imports: [Icon, MatButton],
  template: `
    <button matButton="outlined" (click)="copy()">
      <app-icon [svg]="icon" /><ng-container i18n>Copy result</ng-container>
    </button>
    @if (isRefused()) {
      <p class="note" role="alert" i18n>
        The browser did not allow copying, so copy the line from here.
      </p>
      <p class="callout">{{ line() }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.5rem;
    }
    .callout {
      overflow-wrap: anywhere;
      user-select: all;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CopyResultButton {
  readonly day = input.required<Day>();

  private readonly location = inject(DOCUMENT).location;
  private readonly bests = inject(ResultsService).bests;
  private readonly clipboard = inject(Clipboard);
  private readonly feedback = inject(FeedbackService);

  protected readonly icon = mdiContentCopy;
  protected readonly isRefused = signal(false);
  protected readonly line = computed(() => chatLine(this.bests(), this.day(), this.location.href));

  protected copy(): void {
    const isCopied = this.clipboard.copy(this.line());
    this.isRefused.set(!isCopied);
    if (isCopied) this.feedback.brief($localize`The day’s best is copied. Paste it into a chat.`);
  }
}
