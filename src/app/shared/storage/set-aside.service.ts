/** Keeps stored values that could not be read, so that saving again never destroys them. */
import { inject, Injectable, signal } from '@angular/core';
import { download } from '../files/download';
import type { Change } from './change';
import { newId } from './new-id';
import { storageKey } from './storage-key';
import { StorageService } from './storage.service';

const PREFIX = storageKey('set-aside.', 1);
const FILE_NAME = 'snake-arcade-unreadable-data.txt';

interface Copy {
  readonly key: string;
  readonly text: string;
}

@Injectable({ providedIn: 'root' })
export class SetAsideService {
  private readonly storage = inject(StorageService);
  private readonly held = signal<readonly Copy[]>(
    this.storage
      .keysStartingWith(PREFIX)
      .map((key) => ({ key, text: this.storage.read(key) ?? '' })),
  );
  private readonly news = signal(false);

  /** Every value set aside, on this visit or an earlier one. */
  readonly copies = this.held.asReadonly();

  /** Whether a value was set aside that the player has yet to hear of. */
  readonly hasNews = this.news.asReadonly();

  /** Copies an unreadable value. Only if this returns true may the original be overwritten. */
  keep(name: string, text: string): boolean {
    const known = this.held().find((copy) => copy.text === text);
    const copy = known ?? { key: `${PREFIX}${name}.${newId()}`, text };
    if (!known) {
      this.held.update((copies) => [...copies, copy]);
      this.news.set(true);
    }
    return this.storage.write(copy.key, text);
  }

  acknowledge(): void {
    this.news.set(false);
  }

  /** Saves every copy in one text file, each exactly as it was, under a line with its key. */
  download(): void {
    const parts = this.held().map(({ key, text }) => `${key}\n${text}\n\n`);
    download(FILE_NAME, new Blob(parts, { type: 'text/plain' }));
  }

  /** Deletes the copies. */
  discard(): Change {
    const discarded = this.held();
    this.held.set([]);
    this.acknowledge();
    const undo = (): boolean => {
      this.held.update((copies) => [...discarded, ...copies]);
      return discarded.map((copy) => this.putBack(copy)).every(Boolean);
    };
    return { isSaved: discarded.map((copy) => this.delete(copy)).every(Boolean), undo };
  }

  private delete({ key }: Copy): boolean {
    this.storage.markSaved(key);
    return this.storage.remove(key);
  }

  private putBack({ key, text }: Copy): boolean {
    const write = (): boolean => this.storage.write(key, text);
    if (write()) return true;
    this.storage.markUnsaved(key);
    this.storage.retryUntilSaved(key, write);
    return false;
  }
}
