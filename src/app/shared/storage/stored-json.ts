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
  /** The value with every change, stored or not. */
  readonly value: Signal<Value>;
  /** The value that a reload would find. */
  readonly saved: Signal<Value>;
  /**
   * Changes the freshest value, and says whether it was stored. If not, it is held until it is, and
   * `change` is called again on whatever another tab writes meanwhile.
   */
  update(change: (value: Value) => Value): boolean;
}

/** Opens a stored value. Call it in an injection context, once for each name. */
export function storedJson<Value>(options: StoredJsonOptions<Value>): StoredJson<Value> {
  const { schema } = options;
  const stored = new StoredValue<Value>({
    ...options,
    print: (value) => JSON.stringify(value),
    parse: (text) => v.parse(schema, JSON.parse(text)),
  });
  const { value, saved } = stored;
  return { schema, value, saved, update: (change) => stored.update(change) };
}
