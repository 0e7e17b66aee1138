/** Moves pending saves into IndexedDB, tries again until they are there, and warns while it cannot. */
import { inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import { RETRY_MS } from '@app/shared/storage/storage.service';
import { ReplayError, type ReplayProblem } from '@engine/replay/replay-problem';
import { fingerprintOf, portableRunOf } from './kept-run';
import { afterSave } from './merging';
import { PendingSavesService } from './pending-saves.service';
import { withWholeLog } from './rejoin';
import { expireOldest, LATEST_KEPT } from './retention';
import type { RunSave, SaveResult } from './run-save';
import { RunStoreService, type Attempt, type StoreProblem } from './run-store.service';
import { encoded, SaveQueueService } from './save-queue.service';
import { TopTenLinksService } from './top-ten-links.service';

@Injectable({ providedIn: 'root' })
export class RunSaverService implements OnDestroy {
  private readonly store = inject(RunStoreService);
  private readonly pending = inject(PendingSavesService);
  private readonly queue = inject(SaveQueueService);
  private readonly topTens = inject(TopTenLinksService);
  private readonly warnings = inject(StorageWarningsService);
  private readonly refused = signal<{ id: string; problem: ReplayProblem } | null>(null);
  private readonly results = new WeakMap<RunSave, SaveResult>();
  private flushing: Promise<StoreProblem | null> = Promise.resolve(null);
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isDestroyed = false;

  /** The latest run that was beyond a replay's limits. */
  readonly refusal = this.refused.asReadonly();

  /** Stores a save that `PendingSavesService` holds, after all the earlier ones. */
  async storeHeld(save: RunSave): Promise<SaveResult> {
    const problem = await this.flush();
    const place = this.pending.held.find((held) => held.save === save)?.place;
    // A checkpoint gives no warning, since the notice would move the board in mid-game.
    if (place === 'refused') this.warnings.raise('runNotKept');
    if (place && place !== 'memory' && problem === 'full') this.warnings.raise('siteFull');
    if (place && place !== 'memory') this.store.revise();
    return this.results.get(save) ?? 'pending';
  }

  /** Stores all that is pending, one flush at a time. Gives the reason if some is left. */
  flush(): Promise<StoreProblem | null> {
    const next = (): Promise<StoreProblem | null> => this.storeAll();
    return (this.flushing = this.flushing.then(next, next));
  }

  ngOnDestroy(): void {
    this.isDestroyed = true;
    clearTimeout(this.retry);
  }

  private async storeAll(): Promise<StoreProblem | null> {
    clearTimeout(this.retry);
    if (this.isDestroyed) return 'failed';
    let problem: StoreProblem | null = null;
    // A run's later saves add to its earlier ones, so they wait for them.
    const waiting = new Set<string>();
    for (const queued of this.queue.all()) {
      const { save } = queued;
      if (waiting.has(save.id) || (problem && problem !== 'full')) continue;
      const attempt = await this.storeOne(save);
      if (attempt.problem) {
        problem = attempt.problem;
        waiting.add(save.id);
      } else {
        this.results.set(save, attempt.value);
        queued.remove();
      }
    }
    this.afterFlush(problem);
    return problem;
  }

  private afterFlush(problem: StoreProblem | null): void {
    if (this.isDestroyed) return;
    if (problem === 'blocked') this.expirePending();
    const stillRefused = this.pending.held.filter(
      ({ place, save }) => place === 'refused' && !this.pending.persist(save),
    );
    if (stillRefused.length === 0) this.warnings.withdraw('runNotKept');
    if (stillRefused.length > 0 || (problem && problem !== 'blocked')) {
      this.retry = setTimeout(() => void this.flush(), RETRY_MS);
    }
  }

  private async storeOne(save: RunSave): Promise<Attempt<SaveResult>> {
    try {
      const written = await this.write(save);
      const attempt = written.value === 'diverged' ? await this.rejoin(save) : written;
      if (attempt.value === 'stored' && !save.isOpen) await this.afterClosing(save.id);
      // Nothing shows a run while it is played, so its checkpoints leave the lists alone.
      const isCheckpoint = this.pending.held.some(
        (held) => held.save === save && held.place === 'memory',
      );
      if (attempt.value && !isCheckpoint) this.store.revise();
      return attempt;
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.refused.set({ id: save.id, problem: error.problem });
      await this.store.write((writer) => writer.delete(save.id));
      return { value: 'refused' };
    }
  }

  private async write(save: RunSave): Promise<Attempt<SaveResult>> {
    // Encoding a whole run takes time, so first see whether the database answers.
    const reach = save.after ? null : await this.store.read(() => Promise.resolve());
    if (reach?.problem) return { problem: reach.problem };
    const ready = await encoded(save);
    return this.store.write(async (writer) => {
      const update = afterSave(await writer.summary(save.id), ready, await writer.nextOrder());
      if (typeof update === 'string') return update;
      await writer.update(update);
      return 'stored';
    });
  }

  private async rejoin(save: RunSave): Promise<Attempt<SaveResult>> {
    const { value: kept, problem } = await this.store.read((reader) => reader.run(save.id));
    if (problem) return { problem };
    const whole = await withWholeLog(save, kept);
    return whole ? this.write(whole) : { value: 'diverged' };
  }

  /** Both steps only save room, so nothing is lost if they fail. */
  private async afterClosing(id: string): Promise<void> {
    await this.compact(id);
    await this.topTens.relinkRecovered();
    await this.store.write((writer) => expireOldest(writer, this.topTens.runIds()));
  }

  /** Joins a run's pieces into one code. */
  private async compact(id: string): Promise<void> {
    const { value: run } = await this.store.read((reader) => reader.run(id));
    if (run?.summary.fingerprint !== '') return;
    const { code } = await portableRunOf(run);
    await this.store.write(async (writer) => {
      const kept = await writer.summary(id);
      if (kept?.branch !== run.summary.branch || kept.ticks !== run.summary.ticks) return;
      await writer.update({
        summary: { ...kept, fingerprint: fingerprintOf(code) },
        piece: { fromTick: 0, code },
      });
    });
  }

  /** Where there will never be a database, the pending saves are all that is kept. */
  private expirePending(): void {
    const latestSaves = new Map(this.queue.all().map(({ save }) => [save.id, save]));
    const onTopTens = this.topTens.runIds();
    for (const { id, isOpen } of [...latestSaves.values()].slice(0, -LATEST_KEPT)) {
      if (!isOpen && !onTopTens.has(id)) this.queue.removeRun(id);
    }
  }
}
