/**
 * Reads the runs that this browser keeps, pending ones included. Every answer says whether the
 * database could be read, so that a failure never looks like an empty list.
 */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import { ReplayError } from '@engine/replay/replay-problem';
import { filter, fromEvent, merge } from 'rxjs';
import {
  fingerprintOf,
  portableRunOf,
  replayOf,
  seriesOf,
  type KeptRun,
  type PortableRun,
  type RunSummary,
} from './kept-run';
import type { SavedRun } from './recorded-run';
import { ResumeFlagsService } from './resume-flags.service';
import { RunSaverService } from './run-saver.service';
import { RunStoreService, type StoreProblem } from './run-store.service';
import type { RunReader } from './run-transaction';
import { SaveQueueService } from './save-queue.service';
import { TopTenLinksService } from './top-ten-links.service';
import { migratedResumeKey } from './version-1';

/** With a `problem`, the data comes from the pending saves alone, and may be incomplete. */
export interface RunReading<Data> {
  readonly data: Data;
  readonly problem: StoreProblem | null;
}

/** Undefined for a run whose replay is damaged, or beyond the limits. */
function unlessDamaged<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof ReplayError) return undefined;
    throw error;
  });
}

@Injectable({ providedIn: 'root' })
export class RunLibraryService {
  private readonly store = inject(RunStoreService);
  private readonly saver = inject(RunSaverService);
  private readonly queue = inject(SaveQueueService);
  private readonly flags = inject(ResumeFlagsService);

  /** Rises whenever an earlier answer may be out of date. */
  readonly revision = this.store.revision;

  constructor() {
    this.migrateFlags();
    const [topTens, warnings] = [inject(TopTenLinksService), inject(StorageWarningsService)];
    void this.saver.flush().then((problem) => {
      if (problem === 'full') warnings.raise('siteFull');
      return topTens.relinkRecovered();
    });
    // Other tabs may have played in the meantime.
    const document = inject(DOCUMENT);
    merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'focus'))
      .pipe(
        filter(() => !document.hidden),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.refresh());
  }

  /** Makes every list of runs on the page load again. */
  refresh(): void {
    this.store.revise();
  }

  /** Some of the runs, the newest first, after skipping the newest few. */
  async latest(count: number, skipped = 0): Promise<RunReading<RunSummary[]>> {
    const pending = await this.pendingRuns();
    // Only with no pending runs is a run's place in the database its place in the list.
    const [first, size] = pending.length === 0 ? [skipped, count] : [0, skipped + count];
    const { data, problem } = await this.select(
      pending,
      () => true,
      (reader) => reader.latest(size, first),
    );
    return { data: data.slice(skipped - first).slice(0, count), problem };
  }

  /** The player's latest run of each series, the newest first. */
  async latestOfEachSeries(): Promise<RunReading<RunSummary[]>> {
    const { data, problem } = await this.select(
      await this.pendingRuns(),
      ({ origin }) => origin === 'played',
      (reader) => reader.latestOfEachSeries(),
    );
    // A map keeps the last value of a key.
    const latest = new Map(data.toReversed().map((run) => [seriesOf(run), run]));
    return { data: data.filter((run) => latest.get(seriesOf(run)) === run), problem };
  }

  /** The player's latest runs of one series, the newest first. */
  async latestIn(series: string, count: number): Promise<RunReading<RunSummary[]>> {
    const { data, problem } = await this.select(
      await this.pendingRuns(),
      (run) => run.origin === 'played' && seriesOf(run) === series,
      (reader) => reader.latestIn(series, count),
    );
    return { data: data.slice(0, count), problem };
  }

  /** The kept runs that have one of these ids. */
  async among(ids: readonly string[]): Promise<RunReading<RunSummary[]>> {
    return this.select(
      await this.pendingRuns(),
      ({ id }) => ids.includes(id),
      async (reader) =>
        (await Promise.all(ids.map((id) => reader.summary(id)))).filter((run) => run !== undefined),
    );
  }

  /** The run that has exactly this code. */
  async withCode(code: string): Promise<RunSummary | undefined> {
    const fingerprint = fingerprintOf(code);
    const { data } = await this.select(
      await this.pendingRuns(),
      (run) => run.fingerprint === fingerprint,
      async (reader) =>
        [await reader.withFingerprint(fingerprint)].filter((run) => run !== undefined),
    );
    return data[0];
  }

  /** A run in its pieces. */
  async kept(id: string): Promise<RunReading<KeptRun | undefined>> {
    const pending = (await this.pendingRuns()).find(({ summary }) => summary.id === id);
    if (pending) return { data: pending, problem: null };
    const { value, problem = null } = await this.store.read((reader) => reader.run(id));
    return { data: value, problem };
  }

  /** A run with its code. */
  async portable(id: string): Promise<RunReading<PortableRun | undefined>> {
    const { data, problem } = await this.kept(id);
    return { data: data && (await unlessDamaged(portableRunOf(data))), problem };
  }

  /** Every run with its code, the newest first. */
  async all(): Promise<{ readonly data: PortableRun[]; readonly isComplete: boolean }> {
    const pending = await this.pendingRuns();
    const { value = [], problem } = await this.store.read(async (reader) => {
      const ids = (await reader.ids()).filter(
        (id) => !pending.some(({ summary }) => summary.id === id),
      );
      return Promise.all(ids.map((id) => reader.run(id)));
    });
    const runs = await Promise.all(
      [...pending, ...value].map(async (run) => run && unlessDamaged(portableRunOf(run))),
    );
    const data = runs.filter((run) => run !== undefined);
    // Where there can be no database, nothing is missing.
    return {
      data,
      isComplete: (problem ?? 'blocked') === 'blocked' && data.length === runs.length,
    };
  }

  /** The latest open run with a resume key. */
  async unfinished(resumeKey: string): Promise<SavedRun | undefined> {
    const pending = await this.pendingRuns();
    const {
      data: [latest],
      problem,
    } = await this.select(
      pending,
      (run) => run.isOpen && run.resumeKey === resumeKey,
      (reader) => reader.latestOpen(resumeKey, pending.length + 1),
    );
    const run = latest && (await this.kept(latest.id)).data;
    const replay = run && (await unlessDamaged(replayOf(run)));
    if (replay || problem !== 'failed') this.flags.set({ resumeKey, isOpen: !!replay });
    return replay && { id: run.summary.id, branch: run.summary.branch, replay };
  }

  /** Stores what it can, and gives the runs that are still pending. */
  private async pendingRuns(): Promise<KeptRun[]> {
    if (!(await this.saver.flush())) return [];
    return this.queue.preview(
      async (id) => (await this.store.read((reader) => reader.run(id))).value,
    );
  }

  /** Runs from the database, newest first, with pending runs in the place of their stored copies. */
  private async select(
    pending: readonly KeptRun[],
    matches: (run: RunSummary) => boolean,
    read: (reader: RunReader) => Promise<RunSummary[]>,
  ): Promise<RunReading<RunSummary[]>> {
    const { value = [], problem = null } = await this.store.read(read);
    const newer = pending.map(({ summary }) => summary);
    const stored = value.filter(({ id }) => !newer.some((run) => run.id === id));
    return {
      data: [...newer.filter(matches), ...stored].sort((a, b) => b.order - a.order),
      problem,
    };
  }

  private migrateFlags(): void {
    for (const resumeKey of this.flags.legacyKeys()) {
      this.flags.set({ resumeKey, isOpen: false });
      this.flags.set({ resumeKey: migratedResumeKey(resumeKey), isOpen: true });
    }
  }
}
