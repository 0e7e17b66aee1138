/** Loads the keys of every game, for code that lies below the catalogue. */
import { InjectionToken } from '@angular/core';
import type { KeyGroup } from './control';

export type KeyGroupsLoader = () => Promise<readonly KeyGroup[]>;

export const LOAD_KEY_GROUPS = new InjectionToken<KeyGroupsLoader>('LOAD_KEY_GROUPS', {
  factory: () => () => Promise.resolve([]),
});
