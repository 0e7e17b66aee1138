/** The backup's section for the player's own levels. */
import { allChanges } from '@app/shared/storage/all-changes';
import * as v from 'valibot';
import { missingLevels } from '../levels/merge-levels';
import { LEVEL_ID, STORED_LEVEL } from '../levels/saved-level';
import type { SavedLevelsService } from '../levels/saved-levels.service';
import { backupSection, type BackupSection } from './backup-section';

const LEVELS = v.pipe(
  v.array(v.object({ id: v.pipe(v.string(), v.regex(LEVEL_ID)), ...STORED_LEVEL.entries })),
  v.check((levels) => new Set(levels.map(({ id }) => id)).size === levels.length),
);

export function levelsSection(levels: SavedLevelsService): BackupSection {
  return backupSection({
    key: 'levels',
    schema: LEVELS,
    read: () => ({ data: [...levels.all()], isComplete: true }),
    countNew: (backup) => missingLevels(levels.all(), backup).length,
    restore: (backup) =>
      allChanges(missingLevels(levels.all(), backup).map((level) => levels.put(level))),
  });
}
