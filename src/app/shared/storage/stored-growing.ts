/** A stored value that only grows, so that tabs which write at the same moment lose nothing. */
import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { storageKey } from './storage-key';
import { StorageService } from './storage.service';
import { storedJson, type StoredJson, type StoredJsonOptions } from './stored-json';

export interface StoredGrowingOptions<Value> extends StoredJsonOptions<Value> {
  /** Joins two copies. Joining the same copy again must change nothing. */
  readonly merge: (kept: Value, added: Value) => Value;
}

export interface StoredGrowing<Value> extends StoredJson<Value> {
  /** Merges in a part that is worked out from the freshest value. Says whether it was stored. */
  add(partFor: (value: Value) => Value): boolean;
}

/**
 * Opens the value, in an injection context. After another tab's write, a tab merges in again what it
 * has added itself, and no more, so that a restored backup can still be undone.
 */
export function storedGrowing<Value>(options: StoredGrowingOptions<Value>): StoredGrowing<Value> {
  const { merge, initial } = options;
  const stored = storedJson(options);
  const ownKey = storageKey(options.name, options.version);
  let addedHere: Value = initial;
  inject(StorageService)
    .changes$.pipe(takeUntilDestroyed())
    .subscribe(({ key, newValue }) => {
      if (key === ownKey && newValue !== null) stored.update((value) => merge(value, addedHere));
    });
  return {
    ...stored,
    add: (partFor) => {
      // A held change is made again on what other tabs write, and must add the same part.
      let part: Value | undefined;
      return stored.update((value) => {
        part ??= partFor(value);
        addedHere = merge(addedHere, part);
        return merge(value, part);
      });
    },
  };
}
