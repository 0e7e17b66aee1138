/** How a backup's settings are merged in, and taken out again. */
import type { KeyGroup } from '@app/game/control';
import { conflictsFor } from '@app/game/key-conflicts';
import { changedKeys, countChanged, revertMembers } from '@app/shared/storage/revert';
import { DEFAULT_SETTINGS, type Settings } from './settings';

type Keys = Settings['keys'];

/** Adds what the backup's owner had chosen. A choice that was made here stays. */
export function mergeSettings(
  current: Settings,
  backup: Settings,
  groups: readonly KeyGroup[],
): Settings {
  const chosenHere = changedKeys(DEFAULT_SETTINGS, current);
  return {
    ...current,
    ...Object.fromEntries(Object.entries(backup).filter(([name]) => !chosenHere.includes(name))),
    keys: mergeKeys(current.keys, backup.keys, groups),
    speeds: { ...backup.speeds, ...current.speeds },
  };
}

/** Puts back each setting, key and speed that a merge changed, unless it was changed again. */
export function revertSettings(now: Settings, before: Settings, after: Settings): Settings {
  return {
    ...now,
    ...revertMembers<unknown>(now, before, after),
    keys: revertMembers(now.keys, before.keys, after.keys),
    speeds: revertMembers(now.speeds, before.speeds, after.speeds),
  };
}

/** How many settings differ, counting each action's keys and each mode's speed as one. */
export function countChangedSettings(before: Settings, after: Settings): number {
  const plain = changedKeys(before, after).filter((name) => name !== 'keys' && name !== 'speeds');
  const keys = changedKeys(before.keys, after.keys);
  return plain.length + keys.length + countChanged(before.speeds, after.speeds);
}

/** An action that is left out goes back to its default keys, so the others are checked again. */
function mergeKeys(local: Keys, backup: Keys, groups: readonly KeyGroup[]): Keys {
  const added = Object.entries(backup).filter(([id]) => !(id in local));
  const merged = { ...local, ...Object.fromEntries(added) };
  const actions = groups.flatMap((group) => group.actions);
  const fitting = added.filter(([id, codes]) => {
    const action = actions.find((known) => known.id === id);
    // Nothing is known of this action's game, so any key that was chosen here may clash.
    if (!action) return !Object.values(local).some((keys) => keys.some((k) => codes.includes(k)));
    return codes.every(
      (code, index) => conflictsFor(groups, merged, { action, index }, code).length === 0,
    );
  });
  return fitting.length === added.length
    ? merged
    : mergeKeys(local, Object.fromEntries(fitting), groups);
}
