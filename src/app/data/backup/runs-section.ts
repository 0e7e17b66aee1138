/** The backup's sections for the kept runs, and for those that the player has shared. */
import { unseal } from '@engine/replay/codec/envelope';
import * as v from 'valibot';
import {
  mergeExportedRuns,
  type ExportedRuns,
  type ExportedRunsService,
} from '../runs/exported-runs.service';
import type { RunEditorService } from '../runs/run-editor.service';
import type { RunLibraryService } from '../runs/run-library.service';
import { portableRunSchema, printPortableRun } from '../runs/stored-formats';
import { completedRuns } from '../runs/version-1';
import { backupSection, storedSection, type BackupSection } from './backup-section';

function isIntact(code: string): boolean {
  try {
    return unseal(code).length > 0;
  } catch {
    return false;
  }
}

const RUNS = v.array(
  v.pipe(
    portableRunSchema,
    v.forward(
      v.check(({ code }) => isIntact(code)),
      ['code'],
    ),
  ),
);

export function runsSection(library: RunLibraryService, editor: RunEditorService): BackupSection {
  return backupSection({
    key: 'runs',
    schema: RUNS,
    read: async () => {
      const { data, isComplete } = await library.all();
      return { data: data.map(printPortableRun), isComplete };
    },
    countNew: (runs) => editor.countNew(runs),
    restore: async (runs) => editor.restore(await completedRuns(runs)),
  });
}

export function exportedRunsSection({ stored }: ExportedRunsService): BackupSection {
  const notIn = (known: ExportedRuns, runs: ExportedRuns): ExportedRuns =>
    runs.filter((run) => !known.some(({ fingerprint }) => fingerprint === run.fingerprint));
  return storedSection('exportedRuns', stored, {
    merge: mergeExportedRuns,
    revert: (now, before, after) => notIn(notIn(before, after), now),
    count: (before, after) => notIn(before, after).length,
  });
}
