/**
 * A closing page cannot wait for IndexedDB, so it leaves the whole run in localStorage as a pending
 * save. The library takes it from there, on this visit or the next.
 */
import { inject, Injectable } from '@angular/core';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import type { RecordedRun } from './recorded-run';

const PREFIX = storageKey('run-note.', 1);

/** With the stored names of its members. `pendingSaveSchema` reads it back. */
function print({ resumeKey, replay, ...facts }: RecordedRun): string {
  const { distinctInputs, ticks, inputIndexes } = replay.log;
  const log = { kinds: distinctInputs, ticks, picks: inputIndexes };
  return JSON.stringify({ ...facts, slot: resumeKey, replay: { ...replay, log } });
}

@Injectable({ providedIn: 'root' })
export class PendingSavesService {
  private readonly storage = inject(StorageService);

  write(run: RecordedRun): void {
    this.storage.write(PREFIX + run.id, print(run));
  }

  /** Every pending save as it was written, unchecked. */
  texts(): string[] {
    return this.storage.keysStartingWith(PREFIX).flatMap((key) => this.storage.read(key) ?? []);
  }

  textOf(id: string): string | null {
    return this.storage.read(PREFIX + id);
  }

  remove(id: string): void {
    this.storage.remove(PREFIX + id);
  }
}
