/** One localStorage key as a signal that copes with blocked storage, other tabs and damage. */
import { inject, signal, untracked, type Signal, type WritableSignal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SetAsideService } from './set-aside.service';
import { storageKey } from './storage-key';
import { StorageService } from './storage.service';

/** How a value is written as text, and how two copies of it are merged. */
export interface StoredFormat<Value> {
  readonly name: string;
  readonly version: number;
  readonly initial: Value;
  print(value: Value): string;
  /** Throws if the text is not in this format. */
  parse(text: string): Value;
  /** Merges this tab's value with a different one that is in storage. */
  reconcile(mine: Value, stored: Value): Value;
  /** Adds to this tab's value whatever can be recovered from text that does not parse. */
  salvage(mine: Value, text: string): Value;
}

/** Must be created in an injection context, and follows other tabs for as long as that lives. */
export class StoredValue<Value> {
  private readonly storage = inject(StorageService);
  private readonly setAside = inject(SetAsideService);
  private readonly key: string;
  private readonly current: WritableSignal<Value>;
  /** The text last read or written. While storage still holds it, memory is at least as new. */
  private lastText: string | null = null;
  /** That text as this version prints it, to tell whether there is anything to write. */
  private printed: string | null;
  private unreadable: string | null = null;

  readonly value: Signal<Value>;

  constructor(private readonly format: StoredFormat<Value>) {
    this.key = storageKey(format.name, format.version);
    this.current = signal(format.initial);
    this.value = this.current.asReadonly();
    this.printed = format.print(format.initial);
    this.update((value) => value);
    this.storage.changes$.pipe(takeUntilDestroyed()).subscribe(({ key, newValue }) => {
      if (key !== this.key || newValue === null) return;
      // If two tabs write at once, one write is overwritten, and only this event still holds it.
      this.mergeFrom(newValue);
      this.update((value) => value);
    });
  }

  /** Changes the freshest value, and says whether it was stored. If not, it is held in memory. */
  update(change: (value: Value) => Value): boolean {
    return untracked(() => {
      this.mergeFrom(this.storage.read(this.key));
      this.current.update(change);
      const isSaved = this.save();
      if (isSaved) this.storage.markSaved(this.key);
      else this.storage.markUnsaved(this.key);
      return isSaved;
    });
  }

  private mergeFrom(text: string | null): void {
    if (text === this.lastText) return;
    this.lastText = text;
    this.printed = null;
    this.unreadable = null;
    if (text === null) return;
    try {
      const stored = this.format.parse(text);
      this.printed = this.format.print(stored);
      this.current.update((mine) => this.format.reconcile(mine, stored));
    } catch {
      this.unreadable = text;
      this.current.update((mine) => this.format.salvage(mine, text));
    }
  }

  private save(): boolean {
    const text = this.format.print(this.current());
    if (text === this.printed) return true;
    if (this.unreadable !== null && !this.setAside.keep(this.format.name, this.unreadable)) {
      return false;
    }
    if (!this.storage.write(this.key, text)) return false;
    this.lastText = this.printed = text;
    this.unreadable = null;
    return true;
  }
}
