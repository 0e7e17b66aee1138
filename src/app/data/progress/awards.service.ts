/** Keeps what a player has been awarded, so that nothing is ever taken away again. */
import { Injectable } from '@angular/core';
import { storedGrowing } from '@app/shared/storage/stored-growing';
import * as v from 'valibot';
import { moment } from './figures';
import { mergeMembers } from './merge-members';

/** When each was awarded, by its id. */
export type Awards = Readonly<Record<string, number>>;

/** The earlier date stays. */
export function mergeAwards(kept: Awards, added: Awards): Awards {
  return mergeMembers(kept, added, Math.min);
}

const FORMAT = {
  version: 1,
  schema: v.record(v.string(), moment),
  initial: {},
  merge: mergeAwards,
};

@Injectable({ providedIn: 'root' })
export class AwardsService {
  readonly achievements = storedGrowing<Awards>({ ...FORMAT, name: 'achievements' });
  /** Skins that the player has worn without having earned them here, as from a backup's settings. */
  readonly keptSkins = storedGrowing<Awards>({ ...FORMAT, name: 'kept-skins' });
}
