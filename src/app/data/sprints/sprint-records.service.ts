/** Keeps the best run and the best segments of every sprint. */
import { Injectable, untracked } from '@angular/core';
import { storedGrowing } from '@app/shared/storage/stored-growing';
import type { BestRun, SprintRecord, SprintRecords } from './sprint-records';
import { mergeSprintRecords, NO_RECORD, segmentsOf, sprintRecordsSchema } from './sprint-records';

@Injectable({ providedIn: 'root' })
export class SprintRecordsService {
  /** By run id: the record as it stood before that run added to it. */
  private readonly earlier = new Map<string, SprintRecord>();

  readonly stored = storedGrowing<SprintRecords>({
    name: 'sprints',
    version: 1,
    schema: sprintRecordsSchema,
    initial: {},
    merge: mergeSprintRecords,
  });

  /** It reads a signal. */
  of(key: string): SprintRecord {
    return this.stored.value()[key] ?? NO_RECORD;
  }

  /** What a run is measured against, which its own splits do not change. It reads a signal. */
  toBeat(key: string, runId: string): SprintRecord {
    const now = this.of(key);
    return this.earlier.get(runId) ?? now;
  }

  /** Whether a reload would find the record as it is now. It reads signals. */
  isSaved(key: string): boolean {
    return JSON.stringify(this.stored.saved()[key]) === JSON.stringify(this.stored.value()[key]);
  }

  /** Adds a run's segments, and the run itself if it has finished. Adding it again changes nothing. */
  add(key: string, run: BestRun, isFinished: boolean): void {
    this.earlier.set(
      run.runId,
      untracked(() => this.toBeat(key, run.runId)),
    );
    const record = { ...(isFinished && { best: run }), segments: segmentsOf(run.splits) };
    this.stored.add(() => ({ [key]: record }));
  }
}
