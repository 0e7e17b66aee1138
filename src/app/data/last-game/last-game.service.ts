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

/** The daily challenge, the party and the adventure have pages of their own, and are kept as those paths. */
export type LastGame = Address | 'daily' | 'party' | 'adventure' | `adventure/${string}`;

const OWN_PAGE = /^(daily|party|adventure(\/\d-\d)?)$/;

export const lastGameSchema: v.GenericSchema<unknown, LastGame | null> = v.fallback(
  v.nullable(
    v.union([
      v.custom<LastGame>((path) => typeof path === 'string' && OWN_PAGE.test(path)),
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
