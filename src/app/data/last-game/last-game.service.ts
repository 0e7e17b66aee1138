/**
 * The game that a person last started. It is only a convenience, so neither a failed write nor a
 * damaged value is worth a warning.
 */
import { inject, Injectable } from '@angular/core';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import type { Address } from '@engine/replay/replay';
import * as v from 'valibot';

const KEY = storageKey('last-game', 1);

/** The daily challenge is another game each day, so it has no address. */
export type LastGame = Address | 'daily';

export const lastGameSchema: v.GenericSchema<unknown, LastGame | null> = v.fallback(
  v.nullable(
    v.union([
      v.literal('daily'),
      v.object({ mode: v.string(), query: v.record(v.string(), v.string()) }),
    ]),
  ),
  null,
);

@Injectable({ providedIn: 'root' })
export class LastGameService {
  private readonly storage = inject(StorageService);

  read(): LastGame | null {
    try {
      return v.parse(lastGameSchema, JSON.parse(this.storage.read(KEY) ?? 'null'));
    } catch {
      return null;
    }
  }

  /** Says whether it was stored. */
  write(game: LastGame | null): boolean {
    return game ? this.storage.write(KEY, JSON.stringify(game)) : this.storage.remove(KEY);
  }
}
