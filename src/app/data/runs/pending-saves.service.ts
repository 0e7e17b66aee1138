/**
 * What runs leave in localStorage, which unlike IndexedDB answers at once: a note with the whole run
 * until the library has it, so that a closing tab loses nothing, and a flag where one can be resumed.
 */
import { inject, Injectable } from '@angular/core';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import type { RecordedRun, Resumable } from './recorded-run';

const NOTE = storageKey('run-note.', 1);
const FLAG = storageKey('open-run.', 1);

@Injectable({ providedIn: 'root' })
export class PendingSavesService {
  private readonly storage = inject(StorageService);

  write(record: RecordedRun): void {
    this.storage.write(NOTE + record.id, JSON.stringify(record));
  }

  /** Every note as it was written, unchecked. */
  texts(): string[] {
    return this.storage.keysStartingWith(NOTE).flatMap((key) => this.storage.read(key) ?? []);
  }

  textOf(id: string): string | null {
    return this.storage.read(NOTE + id);
  }

  remove(id: string): void {
    this.storage.remove(NOTE + id);
  }

  flag({ slot, isOpen }: Resumable): void {
    if (isOpen) this.storage.write(FLAG + slot, '1');
    else this.storage.remove(FLAG + slot);
  }

  isFlagged(slot: string): boolean {
    return this.storage.read(FLAG + slot) !== null;
  }
}
