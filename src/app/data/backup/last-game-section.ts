/** The backup's section for the game that was last started. One that was started here stays. */
import { canonicalJson } from '@engine/canonical-json';
import { lastGameSchema, type LastGameService } from '../last-game/last-game.service';
import { backupSection, type BackupSection } from './backup-section';

export function lastGameSection(lastGame: LastGameService): BackupSection {
  return backupSection({
    key: 'lastGame',
    schema: lastGameSchema,
    read: () => ({ data: lastGame.read(), isComplete: true }),
    // It is a convenience, and not worth a line in the preview.
    countNew: () => 0,
    restore: (backup) => {
      if (!backup || lastGame.read()) return { isSaved: true, undo: () => true };
      return {
        isSaved: lastGame.write(backup),
        undo: () =>
          canonicalJson(lastGame.read()) !== canonicalJson(backup) || lastGame.write(null),
      };
    },
  });
}
