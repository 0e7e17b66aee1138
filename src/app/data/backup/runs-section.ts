/** The backup's section for the kept runs. */
import { unseal } from '@engine/replay/codec/envelope';
import * as v from 'valibot';
import type { RunLibraryService } from '../runs/run-library.service';
import { portableRunSchema } from '../runs/stored-run';
import { backupSection, type BackupSection } from './backup-section';

function isIntact(code: string): boolean {
  try {
    return unseal(code).length > 0;
  } catch {
    return false;
  }
}

const RUNS = v.array(
  v.object({ ...portableRunSchema.entries, code: v.pipe(v.string(), v.check(isIntact)) }),
);

export function runsSection(library: RunLibraryService): BackupSection {
  return backupSection({
    key: 'runs',
    schema: RUNS,
    // The schema leaves out what only this browser needs.
    read: async () => ({
      data: v.parse(v.array(portableRunSchema), await library.read()),
      isComplete: !library.isFailing(),
    }),
    countNew: async (runs) => {
      const kept = new Set((await library.read()).map(({ id }) => id));
      return runs.filter(({ id }) => !kept.has(id)).length;
    },
    restore: async (runs) => {
      const kept = new Set((await library.read()).map(({ id }) => id));
      await library.restore(runs);
      const undo = async (): Promise<boolean> => {
        for (const { id } of runs) {
          const run = library.find(id);
          if (run && !kept.has(id)) await library.remove(run);
        }
        return !library.isFailing();
      };
      return { isSaved: !library.isFailing(), undo };
    },
  });
}
