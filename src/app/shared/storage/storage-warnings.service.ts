/** What the notice about storage has to say. Each new failure shows it again, even once dismissed. */
import { Injectable, signal } from '@angular/core';

/**
 * `notKept`: localStorage refused a value. `runNotKept`: a run is held only in memory. `siteFull`:
 * the site has used up its quota, which IndexedDB and the offline copy share.
 */
export type StorageWarning = 'notKept' | 'runNotKept' | 'siteFull';

@Injectable({ providedIn: 'root' })
export class StorageWarningsService {
  private readonly raised = signal<readonly StorageWarning[]>([]);

  readonly shown = this.raised.asReadonly();

  raise(warning: StorageWarning): void {
    this.raised.update((shown) => (shown.includes(warning) ? shown : [...shown, warning]));
  }

  /** Call it when a warning is no longer true. */
  withdraw(warning: StorageWarning): void {
    this.raised.update((shown) =>
      shown.includes(warning) ? shown.filter((other) => other !== warning) : shown,
    );
  }

  dismiss(): void {
    this.raised.set([]);
  }
}
