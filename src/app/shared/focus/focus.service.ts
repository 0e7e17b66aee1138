/**
 * The one owner of the focus. A page that takes keys has a home for it, such as a game's board, so
 * that Space and Enter reach the page and not the last button that was clicked.
 */
import { DOCUMENT, inject, Injectable, untracked } from '@angular/core';
import { CoverService } from '../cover/cover.service';

@Injectable({ providedIn: 'root' })
export class FocusService {
  private readonly document = inject(DOCUMENT);
  private readonly cover = inject(CoverService);
  private home: HTMLElement | null = null;
  private offered: HTMLElement | null = null;

  /** Makes an element the home until the returned function is called. */
  setHome(element: HTMLElement): () => void {
    this.home = element;
    return () => {
      if (this.home === element) this.home = null;
    };
  }

  /** A dialog, a menu or the drawer keeps the focus. */
  goHome(): void {
    if (untracked(this.cover.isCovered)) return;
    (this.offered ?? this.home)?.focus({ preventScroll: true });
  }

  /** Offers the focus to a control, which stands in for the home until the returned function is called. */
  offer(control: HTMLElement): () => void {
    this.offered = control;
    this.renewOffer();
    return () => {
      if (this.offered === control) this.offered = null;
    };
  }

  /** Moves the focus to the control on offer, unless the player has put it somewhere else. */
  renewOffer(): void {
    if (this.isLost || this.document.activeElement === this.home) {
      // Scrolling would chase a control that is still sliding into view.
      this.offered?.focus({ preventScroll: true });
    }
  }

  /** Clicks the control on offer, and says whether there is one. */
  pressOffered(): boolean {
    const { offered } = this;
    offered?.click();
    return !!offered;
  }

  /** If nothing has the focus, gives it to an element that cannot usually have it. */
  rescue(element: HTMLElement): void {
    if (!this.isLost) return;
    // A lasting tabindex would let a later click on the element take the focus from the home.
    if (!element.hasAttribute('tabindex')) {
      element.tabIndex = -1;
      element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
    }
    element.focus({ preventScroll: true });
  }

  private get isLost(): boolean {
    return this.document.activeElement === this.document.body;
  }
}
