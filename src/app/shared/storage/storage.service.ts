/** Reads and writes localStorage without ever throwing, and tries again what went unsaved. */
import { computed, inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { interval, merge, type Subscription } from 'rxjs';
import { lastChanceToSave } from './last-chance';
import { STORAGE_AREA } from './storage-area';
import { StorageWarningsService } from './storage-warnings.service';

/** No event says that there is room again, so a timer has to find out. */
export const RETRY_MS = 3000;

@Injectable({ providedIn: 'root' })
export class StorageService implements OnDestroy {
  private readonly area = inject(STORAGE_AREA);
  private readonly warnings = inject(StorageWarningsService);
  private readonly unsaved = signal<readonly string[]>([]);
  private readonly retries = new Map<string, Subscription>();

  /** Writes by other tabs. */
  readonly changes$ = this.area.changes$;

  /** Whether something is held only in memory. */
  readonly hasUnsaved = computed(() => this.unsaved().length > 0);

  constructor() {
    if (this.isBlocked()) this.warnings.raise('notKept');
  }

  /** While storage is blocked, every key reads as missing. */
  isBlocked(): boolean {
    return attempt(() => this.area.open().length) === undefined;
  }

  read(key: string): string | null {
    return attempt(() => this.area.open().getItem(key)) ?? null;
  }

  /** Whether the text was stored. A failure leaves the key's old value as it was. */
  write(key: string, text: string): boolean {
    return succeeds(() => this.area.open().setItem(key, text));
  }

  /** Whether the key is gone. */
  remove(key: string): boolean {
    return succeeds(() => this.area.open().removeItem(key));
  }

  keysStartingWith(prefix: string): string[] {
    const keys = attempt(() => {
      const storage = this.area.open();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
    });
    return (keys ?? []).filter((key) => key.startsWith(prefix)).sort();
  }

  /** Warns the player, even one who dismissed the last warning. Call it for each change that fails. */
  markUnsaved(key: string): void {
    this.unsaved.update((keys) => [...new Set([...keys, key])]);
    this.warnings.raise('notKept');
  }

  /** Ends the key's retries, and the warning if it was the last unsaved one. */
  markSaved(key: string): void {
    this.stopRetrying(key);
    if (!this.unsaved().includes(key)) return;
    this.unsaved.update((keys) => keys.filter((other) => other !== key));
    if (!this.hasUnsaved()) this.warnings.withdraw('notKept');
  }

  /**
   * Calls `save` until it returns true: on a timer, when another tab writes, and as the page hides.
   * It takes the place of the key's earlier `save`, and warns nobody.
   */
  retryUntilSaved(key: string, save: () => boolean): void {
    this.stopRetrying(key);
    const chances$ = merge(interval(RETRY_MS), this.changes$, lastChanceToSave());
    const retry = (): void => {
      if (save()) this.markSaved(key);
    };
    this.retries.set(key, chances$.subscribe(retry));
  }

  stopRetrying(key: string): void {
    this.retries.get(key)?.unsubscribe();
    this.retries.delete(key);
  }

  ngOnDestroy(): void {
    for (const key of this.retries.keys()) this.stopRetrying(key);
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
