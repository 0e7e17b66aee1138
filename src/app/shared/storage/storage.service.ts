/** Reads and writes localStorage without ever throwing, and knows whether anything went unsaved. */
import { computed, inject, Injectable, signal } from '@angular/core';
import { STORAGE_AREA } from './storage-area';

@Injectable({ providedIn: 'root' })
export class StorageService {
  private readonly area = inject(STORAGE_AREA);
  private readonly blocked = attempt(() => this.area.open().length) === undefined;
  private readonly unsaved = signal<readonly string[]>([]);
  private askedToPersist = false;

  /** Writes by other tabs. */
  readonly changes$ = this.area.changes$;

  /** Whether storage is blocked, or something is held only in memory. */
  readonly failing = computed(() => this.blocked || this.unsaved().length > 0);

  read(key: string): string | null {
    return attempt(() => this.area.open().getItem(key)) ?? null;
  }

  /** Whether the text was stored. A failure leaves the key's old value as it was. */
  write(key: string, text: string): boolean {
    try {
      this.area.open().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  remove(key: string): void {
    attempt(() => this.area.open().removeItem(key));
  }

  keysStartingWith(prefix: string): string[] {
    const keys = attempt(() => {
      const storage = this.area.open();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
    });
    return (keys ?? []).filter((key) => key.startsWith(prefix)).sort();
  }

  markSaved(key: string): void {
    this.unsaved.update((keys) => keys.filter((other) => other !== key));
  }

  markUnsaved(key: string): void {
    this.unsaved.update((keys) => [...new Set([...keys, key])]);
  }

  /** Asks the browser, once, not to evict the app's data. Some browsers ask the player. */
  askToPersist(): void {
    if (this.askedToPersist) return;
    this.askedToPersist = true;
    // `navigator.storage` is missing over plain HTTP, and a refusal changes nothing.
    attempt(() => navigator.storage.persist())?.catch(() => undefined);
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
