/** The keys of every game in the catalogue. */
import type { KeyGroup } from '@app/game/control';
import { CATALOGUE } from './catalogue';

/** Loads every mode, and rejects if one cannot be loaded. */
export function loadKeyGroups(): Promise<KeyGroup[]> {
  return Promise.all(CATALOGUE.map(async (entry) => (await entry.load()).keys));
}
