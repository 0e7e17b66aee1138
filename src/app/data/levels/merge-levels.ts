/** Decides which of a backup's levels join those that are here. */
import { checksumOf } from '@engine/replay/codec/envelope';
import type { SavedLevel } from './saved-level';

/**
 * No level is overwritten: where one was changed on either side, both versions are kept. The second
 * gets an id that follows from its content, so a later merge knows it again.
 */
export function missingLevels(
  here: readonly SavedLevel[],
  backup: readonly SavedLevel[],
): SavedLevel[] {
  const texts = new Set(here.map(({ text }) => text));
  const ids = new Set(here.map(({ id }) => id));
  return backup
    .filter(({ text }) => !texts.has(text))
    .map((level) =>
      ids.has(level.id)
        ? { ...level, id: `${checksumOf(level.id)}-${checksumOf(level.text)}` }
        : level,
    )
    .filter(({ id }) => !ids.has(id));
}
