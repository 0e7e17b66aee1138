/** The custom mixes that a player has saved under a name. */
import { Injectable } from '@angular/core';
import { storedJson } from '@app/shared/storage/stored-json';
import * as v from 'valibot';

const mixesSchema = v.array(
  v.object({ name: v.string(), query: v.record(v.string(), v.string()) }),
);

export type SavedMixes = v.InferOutput<typeof mixesSchema>;
export type SavedMix = SavedMixes[number];

function sameMix(a: SavedMix, b: SavedMix): boolean {
  return a.name === b.name && JSON.stringify(a.query) === JSON.stringify(b.query);
}

/** Two different mixes may share a name, so saving never overwrites one. */
export function mergeMixes(kept: SavedMixes, added: SavedMixes): SavedMixes {
  return [...kept, ...added.filter((mix) => !kept.some((other) => sameMix(mix, other)))];
}

@Injectable({ providedIn: 'root' })
export class SavedMixesService {
  readonly stored = storedJson<SavedMixes>({
    name: 'mixes',
    version: 1,
    schema: mixesSchema,
    initial: [],
  });

  save(mix: SavedMix): void {
    this.stored.update((mixes) => mergeMixes(mixes, [mix]));
  }

  remove(mix: SavedMix): void {
    this.stored.update((mixes) => mixes.filter((other) => !sameMix(mix, other)));
  }
}
