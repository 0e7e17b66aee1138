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
  /**
   * Merges this tab's value with a different one that is in storage. Without it the stored value
   * wins, and this tab's unsaved changes are made to it again.
   */
  reconcile?(mine: Value, stored: Value): Value;
  /** Adds to this tab's value whatever can be recovered from text that does not parse. */
  salvage?(mine: Value, text: string): Value;
}

/** Must be created in an injection context, and follows other tabs for as long as that lives. */
export class StoredValue<Value> {
  private readonly storage = inject(StorageService);
  private readonly setAside = inject(SetAsideService);
  private readonly key: string;
  private readonly current: WritableSignal<Value>;
  private readonly inStorage: WritableSignal<Value>;
  /** The text last read or written. While storage still holds it, memory is at least as new. */
  private lastText: string | null = null;
  /** That text as this version prints it, to tell whether there is anything to write. */
  private printed: string | null;
  private unreadable: string | null = null;
  private unsavedChanges: readonly ((value: Value) => Value)[] = [];

  /** The value with every change, stored or not. */
  readonly value: Signal<Value>;
  /** The value that a reload would find. Whatever is called saved must be in it. */
  readonly saved: Signal<Value>;

  constructor(private readonly format: StoredFormat<Value>) {
    this.key = storageKey(format.name, format.version);
    this.current = signal(format.initial);
    this.inStorage = signal(format.initial);
    this.value = this.current.asReadonly();
    this.saved = this.inStorage.asReadonly();
    this.printed = format.print(format.initial);
    this.sync();
    this.storage.changes$.pipe(takeUntilDestroyed()).subscribe(({ key, newValue }) => {
      if (key !== this.key || newValue === null) return;
      // If two tabs write at once, one write is overwritten, and only this event still holds it.
      this.mergeFrom(newValue);
      this.sync();
    });
  }

  /** Changes the freshest value, and says whether it was stored. If not, it is held until it is. */
  update(change: (value: Value) => Value): boolean {
    return untracked(() => {
      this.mergeFrom(this.storage.read(this.key));
      const before = this.current();
      this.current.set(change(before));
      const text = this.format.print(this.current());
      if (this.write(text)) {
        this.unsavedChanges = [];
        this.inStorage.set(this.current());
        this.storage.markSaved(this.key);
        return true;
      }
      // A retry that fails is no news, and must not bring back a dismissed warning.
      if (this.unsavedChanges.length === 0 || text !== this.format.print(before)) this.hold(change);
      return false;
    });
  }

  private sync(): boolean {
    return this.update((value) => value);
  }

  private hold(change: (value: Value) => Value): void {
    this.unsavedChanges = [...this.unsavedChanges, change];
    this.storage.markUnsaved(this.key);
    this.storage.retryUntilSaved(this.key, () => this.sync());
  }

  private mergeFrom(text: string | null): void {
    if (text === this.lastText) return;
    this.lastText = text;
    this.printed = null;
    this.unreadable = null;
    this.inStorage.set(this.format.initial);
    if (text === null) return;
    try {
      const stored = this.format.parse(text);
      this.printed = this.format.print(stored);
      this.inStorage.set(stored);
      this.current.update(
        (mine) =>
          this.format.reconcile?.(mine, stored) ??
          this.unsavedChanges.reduce((value, change) => change(value), stored),
      );
    } catch {
      this.unreadable = text;
      this.current.update((mine) => this.format.salvage?.(mine, text) ?? mine);
    }
  }

  private write(text: string): boolean {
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
