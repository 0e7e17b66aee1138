/** Compares a run's splits with a record. */
import { segmentsOf, type SprintRecord } from '@app/data/sprints/sprint-records';

export interface Split {
  readonly mark: number;
  /** The time played at the mark, once it has been passed. */
  readonly ms?: number;
  /** The best run's time at the mark. */
  readonly bestMs?: number;
  /** How far behind the best run it is. Ahead is negative. */
  readonly gapMs?: number;
  /** The least time from the mark before to this one, counting this run. */
  readonly bestSegmentMs?: number;
  /** Whether this run has beaten that segment's record. */
  readonly isBestSegment: boolean;
}

export function compareSplits(
  marks: readonly number[],
  splits: readonly number[],
  record: SprintRecord,
): Split[] {
  const segments = segmentsOf(splits);
  return marks.map((mark, index) => {
    const [ms, bestMs] = [splits[index], record.best?.splits[index]];
    const [own, toBeat] = [segments[index], record.segments[index]];
    const isBestSegment = own !== undefined && toBeat !== undefined && own < toBeat;
    const gapMs = ms === undefined || bestMs === undefined ? undefined : ms - bestMs;
    const bestSegmentMs = isBestSegment ? own : (toBeat ?? own);
    return { mark, ms, bestMs, gapMs, bestSegmentMs, isBestSegment };
  });
}

/** The time of a run made of every best segment, once each has a time. */
export function sumOfBest(splits: readonly Split[]): number | undefined {
  const times = splits.flatMap(({ bestSegmentMs }) => bestSegmentMs ?? []);
  return times.length === splits.length ? times.reduce((sum, ms) => sum + ms, 0) : undefined;
}
