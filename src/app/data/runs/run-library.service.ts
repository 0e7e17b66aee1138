/** The runs that this browser keeps: those on a top ten, the pinned ones and the latest. */
import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { decodeReplay, encodeReplay } from '@engine/replay/codec/codec';
import { ReplayError, type ReplayProblem } from '@engine/replay/replay-problem';
import { filter, fromEvent, merge } from 'rxjs';
import * as v from 'valibot';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import type { KeptRun, PortableRun } from './kept-run';
import { merged, NOT_RESUMABLE, restored } from './kept-run';
import { migratedResumeKey } from './legacy-resume-key';
import { PendingSavesService } from './pending-saves.service';
import type { RecordedRun, SavedRun } from './recorded-run';
import { ResumeFlagsService } from './resume-flags.service';
import { expired, resumableIn } from './retention';
import { RunStoreService } from './run-store.service';
import { pendingSaveSchema } from './stored-run';

@Injectable({ providedIn: 'root' })
export class RunLibraryService {
  private readonly store = inject(RunStoreService);
  private readonly pendingSaves = inject(PendingSavesService);
  private readonly flags = inject(ResumeFlagsService);
  private readonly leaderboard = inject(LeaderboardService);
  private readonly listed = signal<readonly KeptRun[] | null>(null);
  private readonly refused = signal<{ id: string; problem: ReplayProblem } | null>(null);
  private queue: Promise<unknown> = Promise.resolve();

  /** The newest first. Null until they have been read. */
  readonly runs = this.listed.asReadonly();
  /** The latest run that was beyond a replay's limits. */
  readonly refusal = this.refused.asReadonly();
  readonly isFailing = this.store.isFailing;

  constructor() {
    this.migrateFlags();
    void this.read();
    // Other tabs may have played in the meantime.
    const document = inject(DOCUMENT);
    merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'focus'))
      .pipe(
        filter(() => !document.hidden),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.read());
  }

  /** The run with this id. It reads a signal, so a template that calls it stays up to date. */
  find(id: string | undefined): KeptRun | undefined {
    return this.runs()?.find((run) => run.id === id);
  }

  /** Reads the runs afresh, taking in the pending saves of closed tabs. */
  read(): Promise<readonly KeptRun[]> {
    return this.enqueue(async () => {
      for (const text of this.pendingSaves.texts()) {
        const pending = v.safeParse(pendingSaveSchema, text);
        if (pending.success) await this.put(pending.output);
      }
      return this.list();
    });
  }

  /** Saving a run again keeps one run, at the furthest that it has come. */
  keep(recorded: RecordedRun): Promise<void> {
    return this.enqueue(async () => {
      await this.put(recorded);
      // An open run is saved every second, so the list is read only for a new or a closed one.
      if (recorded.isOpen && this.find(recorded.id)) return;
      for (const { id } of expired(await this.store.all(), this.idsOnTopTens())) {
        await this.drop(id);
      }
      await this.list();
    });
  }

  async unfinished(resumeKey: string): Promise<SavedRun | undefined> {
    const run = resumableIn(await this.read(), resumeKey);
    const replay = run && (await decodeReplay(run.code)).replay;
    this.flags.set({ resumeKey, isOpen: !!replay });
    return replay && { id: run.id, replay };
  }

  /** Pins a run or unpins it. One that is not here yet is added. */
  setPinned(run: PortableRun, isPinned: boolean): Promise<void> {
    return this.edit(() =>
      this.store.update(run.id, (kept) => ({
        ...(kept ?? { ...run, ...NOT_RESUMABLE }),
        isPinned,
      })),
    );
  }

  /** Deletes a run, and gives the way to bring it back. */
  async remove(run: KeptRun): Promise<() => Promise<void>> {
    await this.edit(() => this.drop(run.id));
    return () => this.edit(() => this.store.update(run.id, (kept) => merged(kept, run)));
  }

  /** Adds the runs of a backup. */
  restore(runs: readonly PortableRun[]): Promise<void> {
    return this.edit(async () => {
      for (const run of runs) await this.store.update(run.id, (kept) => restored(kept, run));
    });
  }

  private migrateFlags(): void {
    for (const resumeKey of this.flags.legacyKeys()) {
      this.flags.set({ resumeKey, isOpen: false });
      this.flags.set({ resumeKey: migratedResumeKey(resumeKey), isOpen: true });
    }
  }

  private async put(recorded: RecordedRun): Promise<void> {
    const { replay, ...facts } = recorded;
    const { id } = recorded;
    try {
      const [code, { ticks, autopilot }] = [await encodeReplay(replay), replay];
      const origin = autopilot ? 'autopilot' : 'played';
      const run: KeptRun = { ...facts, origin, ticks, code, isPinned: false };
      const isStored = await this.store.update(id, (kept) => merged(kept, run));
      // Without IndexedDB, the pending save is what lets an open run be resumed.
      if (isStored || !recorded.isOpen) this.removePendingSaveUpTo(recorded);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.refused.set({ id, problem: error.problem });
      await this.drop(id);
    }
  }

  /** Keeps a pending save that was written while the run was being stored, and so is newer. */
  private removePendingSaveUpTo({ id, replay, isOpen }: RecordedRun): void {
    const pending = v.safeParse(pendingSaveSchema, this.pendingSaves.textOf(id));
    if (!pending.success || pending.output.replay.ticks > replay.ticks) return;
    if (pending.output.isOpen || !isOpen) this.pendingSaves.remove(id);
  }

  private async drop(id: string): Promise<void> {
    this.pendingSaves.remove(id);
    await this.store.remove(id);
  }

  private idsOnTopTens(): Set<string> {
    const { leaderboard } = this;
    const entries = leaderboard.boardIds().flatMap((board) => leaderboard.entries(board)());
    return new Set(entries.map(({ id }) => id));
  }

  private async list(): Promise<readonly KeptRun[]> {
    const runs = await this.store.all();
    this.listed.set(runs);
    return runs;
  }

  private edit(change: () => Promise<unknown>): Promise<void> {
    return this.enqueue(async () => {
      await change();
      await this.list();
    });
  }

  /** One task at a time, so that a read sees every write that was asked for before it. */
  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
