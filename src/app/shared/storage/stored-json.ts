/** A checked JSON value in localStorage, for settings and the like. The last write wins. */
import type { Signal } from '@angular/core';
import * as v from 'valibot';
import { StoredValue } from './stored-value';

export interface StoredJsonOptions<Value> {
  readonly name: string;
  /** Part of the key. Raise it when an older release could no longer read the value. */
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: NoInfer<Value>;
}

export interface StoredJson<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly value: Signal<Value>;
  /** Changes the freshest value, and says whether it was stored. If not, it is held in memory. */
  update(change: (value: Value) => Value): boolean;
}

/** Opens a stored value. Call it in an injection context, once for each name. */
export function storedJson<Value>(options: StoredJsonOptions<Value>): StoredJson<Value> {
  const { schema } = options;
  const stored = new StoredValue<Value>({
    ...options,
    print: (value) => JSON.stringify(value),
    parse: (text) => v.parse(schema, JSON.parse(text)),
    reconcile: (_mine, theirs) => theirs,
    salvage: (mine) => mine,
  });
  return { schema, value: stored.value, update: (change) => stored.update(change) };
}
