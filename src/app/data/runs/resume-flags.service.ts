/**
 * A flag in localStorage for each resume key that has an unfinished run. It answers at once, so a
 * game with no run to resume need not wait for IndexedDB.
 */
import { inject, Injectable } from '@angular/core';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import type { Resumable } from './run-save';

const PREFIX = storageKey('open-run.', 1);

@Injectable({ providedIn: 'root' })
export class ResumeFlagsService {
  private readonly storage = inject(StorageService);

  set({ resumeKey, isOpen }: Resumable): void {
    if (isOpen) this.storage.write(PREFIX + resumeKey, '1');
    else this.storage.remove(PREFIX + resumeKey);
  }

  /** A legacy key may stand for any game, until the library has migrated it. */
  mayHaveRun(resumeKey: string): boolean {
    return this.storage.read(PREFIX + resumeKey) !== null || this.legacyKeys().length > 0;
  }

  /** Every flagged key. */
  keys(): string[] {
    return this.storage.keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  /** The flagged keys that are a JSON array of settings: see `version-1.ts`. */
  legacyKeys(): string[] {
    return this.keys().filter((key) => key.startsWith('['));
  }
}
