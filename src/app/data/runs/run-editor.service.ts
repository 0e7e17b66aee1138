/** The changes that a player makes to the kept runs. Each says whether it was stored. */
import { inject, Injectable } from '@angular/core';
import type { Change } from '@app/shared/storage/change';
import { newId } from '@app/shared/storage/new-id';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import { EMPTY_LOG } from '@engine/replay/log-writer';
import {
  factsOf,
  keptRunOf,
  replayOf,
  type KeptRun,
  type ListedRun,
  type PortableRun,
  type RunSummary,
} from './kept-run';
import { addsTo, afterRestore } from './merging';
import { PendingSavesService } from './pending-saves.service';
import { ResumeFlagsService } from './resume-flags.service';
import { RunLibraryService } from './run-library.service';
import { RunSaverService } from './run-saver.service';
import { RunStoreService, type Attempt } from './run-store.service';
import type { RunWriter } from './run-transaction';
import { SaveQueueService } from './save-queue.service';

/** The runs of one transaction. Where the room runs out, the batches before it are kept. */
const RESTORE_BATCH = 25;

/** One run before a restore changed it, and after. */
interface Restored {
  readonly before: KeptRun | undefined;
  readonly after: RunSummary;
}

async function restoreOne(writer: RunWriter, run: PortableRun): Promise<Restored[]> {
  const update = afterRestore(await writer.summary(run.id), run);
  if (!update) return [];
  const before = await writer.run(run.id);
  await writer.update(update);
  return [{ before, after: update.summary }];
}

/** A run that has been played on since the restore stays as it is. */
async function undoRestore(writer: RunWriter, { before, after }: Restored): Promise<void> {
  const now = await writer.summary(after.id);
  if (now?.branch !== after.branch || now.ticks !== after.ticks) return;
  await (before ? writer.put(before) : writer.delete(after.id));
}

@Injectable({ providedIn: 'root' })
export class RunEditorService {
  private readonly store = inject(RunStoreService);
  private readonly library = inject(RunLibraryService);
  private readonly saver = inject(RunSaverService);
  private readonly queue = inject(SaveQueueService);
  private readonly pending = inject(PendingSavesService);
  private readonly flags = inject(ResumeFlagsService);
  private readonly warnings = inject(StorageWarningsService);

  /** Pins a run, and adds it if it is not kept. */
  async pin(run: PortableRun | RunSummary): Promise<boolean> {
    const { value } = await this.edit(async (writer) => {
      const kept = await writer.summary(run.id);
      if (kept) await writer.update({ summary: { ...kept, isPinned: true } });
      else if ('code' in run)
        await writer.put(keptRunOf({ ...run, isPinned: true }, await writer.nextOrder()));
      return !!kept || 'code' in run;
    });
    return !!value;
  }

  /** Somebody else's run is kept only while it is pinned, so use `remove` for that. */
  async unpin(id: string): Promise<boolean> {
    const { problem } = await this.edit(async (writer) => {
      const kept = await writer.summary(id);
      if (kept) await writer.update({ summary: { ...kept, isPinned: false } });
    });
    return !problem;
  }

  /** Null if the run could not be deleted, and so is still there. */
  async remove(id: string): Promise<Change | null> {
    const { data: run } = await this.library.kept(id);
    const { value: stored, problem } = await this.edit(async (writer) => {
      const kept = await writer.run(id);
      await writer.delete(id);
      return kept;
    });
    if (!run || (problem && problem !== 'blocked')) return null;
    const saves = this.queue
      .all()
      .map(({ save }) => save)
      .filter((save) => save.id === id);
    this.queue.removeRun(id);
    this.store.revise();

    const undo = async (): Promise<boolean> => {
      const putBack =
        stored &&
        (await this.edit(async (writer) => {
          if (!(await writer.summary(id))) await writer.put(stored);
        }));
      const persisted = saves.map((save) => this.pending.persist(save));
      if (run.summary.isOpen) this.flags.set(run.summary);
      this.store.revise();
      return !putBack?.problem && persisted.every(Boolean);
    };
    return { isSaved: true, undo };
  }

  /** Makes an unfinished run the one that is offered under a resume key. */
  async reopen(run: KeptRun, resumeKey: string): Promise<void> {
    const { branch, ticks } = run.summary;
    const save = {
      ...factsOf(run.summary),
      resumeKey,
      isOpen: true,
      branch: newId(),
      after: { branch, ticks },
      replay: { ...(await replayOf(run)), log: EMPTY_LOG },
    };
    this.pending.persist(save);
    this.flags.set(save);
    await this.saver.storeHeld(save);
  }

  /** How many of a backup's runs would change something here. Rejects if that cannot be read. */
  async countNew(runs: readonly Omit<ListedRun, 'address'>[]): Promise<number> {
    const { data, problem } = await this.library.among(runs.map(({ id }) => id));
    if (problem === 'failed' && runs.length > 0) throw new Error('The kept runs cannot be read');
    const kept = new Map(data.map((run) => [run.id, run]));
    return runs.filter((run) => addsTo(kept.get(run.id), run)).length;
  }

  /** Adds the runs of a backup, its paused games among them. */
  async restore(runs: readonly PortableRun[]): Promise<Change> {
    const restored: Restored[] = [];
    let isSaved = true;
    await this.saver.flush();
    for (let start = 0; start < runs.length; start += RESTORE_BATCH) {
      const batch = runs.slice(start, start + RESTORE_BATCH);
      const { value } = await this.write(async (writer) => {
        const done: Restored[] = [];
        for (const run of batch) done.push(...(await restoreOne(writer, run)));
        return done;
      });
      if (value) restored.push(...value);
      else isSaved = false;
    }
    for (const { after } of restored) if (after.isOpen) this.flags.set(after);
    this.store.revise();

    const undo = async (): Promise<boolean> => {
      if (restored.length === 0) return true;
      const { problem } = await this.edit(async (writer) => {
        for (const one of restored) await undoRestore(writer, one);
      });
      return !problem;
    };
    return { isSaved, undo };
  }

  private async edit<Value>(work: (writer: RunWriter) => Promise<Value>): Promise<Attempt<Value>> {
    await this.saver.flush();
    const attempt = await this.write(work);
    this.store.revise();
    return attempt;
  }

  private async write<Value>(work: (writer: RunWriter) => Promise<Value>): Promise<Attempt<Value>> {
    const attempt = await this.store.write(work);
    if (attempt.problem === 'full') this.warnings.raise('siteFull');
    return attempt;
  }
}
