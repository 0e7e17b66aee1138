/** Says why the last change was refused, and offers to make it at the cost of what was in its way. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  ElementRef,
  inject,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MixDraftService } from './mix-draft.service';
import type { Edit } from './mix-edits';

@Component({
  selector: 'app-refusal-note',
  imports: [MatButton],
  template: `
    @if (draft.refusal(); as refusal) {
      <span role="alert">{{ refusal.message }}</span>
      <button matButton="filled" (click)="swap(refusal.swap)" i18n>Swap</button>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 0.75rem;
      align-items: center;
      justify-content: space-between;
      background: var(--mat-sys-error-container);
      scroll-margin-bottom: 1rem;
    }
    button {
      flex: none;
    }
  `,
  host: { class: 'problem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RefusalNote {
  /** The control that was refused, which gets the focus back when this note goes. */
  private readonly origin = inject(DOCUMENT).activeElement;
  protected readonly draft = inject(MixDraftService);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (!this.draft.refusal()) return;
      host.scrollIntoView({ block: 'nearest' });
      // A player who came by keys would otherwise have to hunt for the button.
      if (this.origin?.matches(':focus-visible')) host.querySelector('button')?.focus();
    });
  }

  protected swap(edit: Edit): void {
    if (this.origin instanceof HTMLElement) this.origin.focus({ preventScroll: true });
    this.draft.edit(edit);
  }
}
