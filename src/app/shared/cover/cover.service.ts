/** Knows whether a dialog, a menu or the drawer is in front of the page, and so has the controls. */
import { computed, Injectable, signal } from '@angular/core';

@Injectable({ providedIn: 'root' })
export class CoverService {
  private readonly covers = signal<readonly symbol[]>([]);

  readonly isCovered = computed(() => this.covers().length > 0);

  /** Counts the page as covered until the returned function is called. */
  add(): () => void {
    const cover = Symbol();
    this.covers.update((covers) => [...covers, cover]);
    return () => this.covers.update((covers) => covers.filter((other) => other !== cover));
  }
}
