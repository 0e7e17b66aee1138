/** The backup's section for the kept runs. */
import { unseal } from '@engine/replay/codec/envelope';
import * as v from 'valibot';
import type { PortableRun } from '../runs/kept-run';
import type { RunEditorService } from '../runs/run-editor.service';
import type { RunLibraryService } from '../runs/run-library.service';
import { portableRunSchema, printPortableRun, type StoredPortableRun } from '../runs/stored-run';
import { addressInOldCode } from '../runs/version-1';
import { backupSection, type BackupSection } from './backup-section';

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

function withAddresses(runs: readonly StoredPortableRun[]): Promise<PortableRun[]> {
  return Promise.all(
    runs.map(async (run) => ({ ...run, address: run.address ?? (await addressInOldCode(run)) })),
  );
}

export function runsSection(library: RunLibraryService, editor: RunEditorService): BackupSection {
  return backupSection({
    key: 'runs',
    schema: RUNS,
    read: async () => (await library.all()).data.map(printPortableRun) as never,
    restore: async (runs) => void (await editor.restore(await withAddresses(runs))),
  });
}
