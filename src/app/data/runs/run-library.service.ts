/** The runs that this browser keeps: those on a top ten, the pinned ones and the latest. */
import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { decodeReplay, encodeReplay } from '@engine/replay/codec/codec';
import { ReplayProblem, type Replay } from '@engine/replay/replay';
import { filter, fromEvent, merge } from 'rxjs';
import * as v from 'valibot';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import type { KeptRun, PortableRun } from './kept-run';
import { merged, NOT_RESUMABLE, noteSchema, restored } from './kept-run';
import { PendingSavesService } from './pending-saves.service';
import type { RecordedRun } from './recorded-run';
import { expired, resumableIn } from './retention';
import { RunStoreService } from './run-store.service';

/** An unfinished run, ready to be loaded. */
export interface SavedRun {
  readonly id: string;
  readonly replay: Replay;
}

@Injectable({ providedIn: 'root' })
export class RunLibraryService {
  private readonly store = inject(RunStoreService);
  private readonly notes = inject(PendingSavesService);
  private readonly leaderboard = inject(LeaderboardService);
  private readonly listed = signal<readonly KeptRun[] | null>(null);
  private readonly refused = signal<{ id: string; problem: string } | null>(null);
  private queue: Promise<unknown> = Promise.resolve();

  /** The newest first. Null until they have been read. */
  readonly runs = this.listed.asReadonly();
  /** The latest run that was beyond a replay's limits. */
  readonly refusal = this.refused.asReadonly();
  readonly isFailing = this.store.isFailing;

  constructor() {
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

  /** The run with this id. A template that calls this follows it. */
  find(id: string | undefined): KeptRun | undefined {
    return this.runs()?.find((run) => run.id === id);
  }

  /** Reads the runs afresh, taking in those that closed tabs have left as notes. */
  read(): Promise<readonly KeptRun[]> {
    return this.inTurn(async () => {
      for (const text of this.notes.texts()) {
        const note = v.safeParse(noteSchema, text);
        if (note.success) await this.put(note.output);
      }
      return this.list();
    });
  }

  /** Saving a run again keeps one run, at the furthest that it has come. */
  keep(record: RecordedRun): Promise<void> {
    return this.inTurn(async () => {
      await this.put(record);
      // An open run is saved every second, so the list is read only for a new or a closed one.
      if (record.isOpen && this.find(record.id)) return;
      for (const { id } of expired(await this.store.all(), this.idsOnTopTens())) {
        await this.drop(id);
      }
      await this.list();
    });
  }

  async unfinished(slot: string): Promise<SavedRun | undefined> {
    const run = resumableIn(await this.read(), slot);
    const replay = run && (await decodeReplay(run.code)).replay;
    this.notes.flag({ slot, isOpen: !!replay });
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

  private async put(record: RecordedRun): Promise<void> {
    const { replay, ...facts } = record;
    const { id } = record;
    try {
      const [code, { ticks, autopilot }] = [await encodeReplay(replay), replay];
      const origin = autopilot ? 'autopilot' : 'played';
      const run: KeptRun = { ...facts, origin, ticks, code, isPinned: false };
      const isStored = await this.store.update(id, (kept) => merged(kept, run));
      // Without IndexedDB, its note is what lets an open run be resumed.
      if (isStored || !record.isOpen) this.removeNoteUpTo(record);
    } catch (error) {
      if (!(error instanceof ReplayProblem)) throw error;
      this.refused.set({ id, problem: error.message });
      await this.drop(id);
    }
  }

  /** A note that was written while the record was being stored may say more than it does. */
  private removeNoteUpTo({ id, replay, isOpen }: RecordedRun): void {
    const note = v.safeParse(noteSchema, this.notes.textOf(id));
    if (!note.success || note.output.replay.ticks > replay.ticks) return;
    if (note.output.isOpen || !isOpen) this.notes.remove(id);
  }

  private async drop(id: string): Promise<void> {
    this.notes.remove(id);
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
    return this.inTurn(async () => {
      await change();
      await this.list();
    });
  }

  /** One task at a time, so that a read sees every write that was asked for before it. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
