/** The best run and the best segments of each sprint, their stored form, and how two copies merge. */
import { MAX_SEED } from '@engine/random';
import * as v from 'valibot';
import { mergeMembers } from '../progress/merge-members';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const times = v.pipe(v.array(whole), v.readonly());

const bestRunSchema = v.object({
  runId: v.string(),
  /** When it was played, in milliseconds since 1970. */
  at: whole,
  seed: v.pipe(whole, v.maxValue(MAX_SEED)),
  /** The time played at each mark, in milliseconds. The last is the record. */
  splits: v.pipe(times, v.minLength(1)),
  /** Its replay, kept here since the library deletes old runs. */
  code: v.optional(v.string()),
});

const recordSchema = v.object({
  /** Absent until a run has finished. */
  best: v.optional(bestRunSchema),
  /** The least time that any run, finished or not, took from each mark to the next. */
  segments: times,
});

export const sprintRecordsSchema = v.record(v.string(), recordSchema);

export type BestRun = Readonly<v.InferOutput<typeof bestRunSchema>>;
export type SprintRecord = Readonly<v.InferOutput<typeof recordSchema>>;
/** By the key of the course. */
export type SprintRecords = Readonly<Record<string, SprintRecord>>;

export const NO_RECORD: SprintRecord = { segments: [] };

export function timeOf({ splits }: BestRun): number {
  return splits.at(-1) ?? Infinity;
}

/** The time from each split to the next. */
export function segmentsOf(splits: readonly number[]): number[] {
  return splits.map((ms, index) => ms - (splits[index - 1] ?? 0));
}

/** The faster, or else the one that came first. Every tab must choose alike. */
function betterRun(kept: BestRun, added: BestRun): BestRun {
  const gap = timeOf(kept) - timeOf(added);
  if (gap === 0 && kept.runId === added.runId) return { ...added, ...kept };
  const order = gap || kept.at - added.at || kept.runId.localeCompare(added.runId, 'en');
  return order < 0 ? kept : added;
}

function mergeRecord(kept: SprintRecord, added: SprintRecord): SprintRecord {
  const best =
    kept.best && added.best ? betterRun(kept.best, added.best) : (kept.best ?? added.best);
  const longer = kept.segments.length > added.segments.length ? kept : added;
  const segments = longer.segments.map((ms, index) =>
    Math.min(kept.segments[index] ?? ms, added.segments[index] ?? ms),
  );
  return { ...(best && { best }), segments };
}

export function mergeSprintRecords(kept: SprintRecords, added: SprintRecords): SprintRecords {
  return mergeMembers(kept, added, mergeRecord);
}
