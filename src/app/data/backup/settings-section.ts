/** The backup's section for the settings. */
import type { KeyGroup } from '@app/game/control';
import { joinGroups } from '@app/game/key-conflicts';
import type { KeyGroupsLoader } from '@app/game/key-groups';
import { undoable } from '@app/shared/storage/undoable';
import { countChangedSettings, mergeSettings, revertSettings } from '../settings/merge-settings';
import type { Settings } from '../settings/settings';
import type { SettingsService } from '../settings/settings.service';
import { backupSection, type BackupSection } from './backup-section';

export function settingsSection(
  { stored }: SettingsService,
  loadKeyGroups: KeyGroupsLoader,
): BackupSection {
  // The games are loaded only if there are keys to check. Without them, the merge is more cautious.
  const groupsFor = async ({ keys }: Settings): Promise<KeyGroup[]> =>
    joinGroups(Object.keys(keys).length > 0 ? await loadKeyGroups().catch(() => []) : []);
  return backupSection({
    key: 'settings',
    schema: stored.schema,
    read: () => ({ data: stored.value(), isComplete: true }),
    countNew: async (backup) => {
      const groups = await groupsFor(backup);
      return countChangedSettings(stored.value(), mergeSettings(stored.value(), backup, groups));
    },
    restore: async (backup) => {
      const groups = await groupsFor(backup);
      return undoable(stored, (current) => mergeSettings(current, backup, groups), revertSettings);
    },
  });
}
