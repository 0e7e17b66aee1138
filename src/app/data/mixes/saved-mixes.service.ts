/** The custom mixes that a player has saved under a name. */
import { Injectable } from '@angular/core';
import type { Change } from '@app/shared/storage/change';
import { storedJson } from '@app/shared/storage/stored-json';
import { undoable } from '@app/shared/storage/undoable';
import type { SavedMix, SavedMixes } from './saved-mixes';
import { hasMix, mixesSchema, revertMixes, withMix } from './saved-mixes';

@Injectable({ providedIn: 'root' })
export class SavedMixesService {
  readonly stored = storedJson<SavedMixes>({
    name: 'mixes',
    version: 1,
    schema: mixesSchema,
    initial: [],
  });

  /** Saves a mix, in place of any that has its name. */
  save(mix: SavedMix): Change {
    return undoable(this.stored, (mixes) => withMix(mixes, mix), revertMixes);
  }

  remove(mix: SavedMix): Change {
    const without = (mixes: SavedMixes): SavedMixes =>
      mixes.filter((other) => !hasMix([mix], other));
    return undoable(this.stored, without, revertMixes);
  }

  /** Whether a reload would find this mix. It reads a signal. */
  isSaved(mix: SavedMix): boolean {
    return hasMix(this.stored.saved(), mix);
  }
}
