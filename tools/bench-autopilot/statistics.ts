/** The statistics that the benchmarks report. */
import type { Pilot } from '@engine/game';
import type { SnakeTypes } from '@games/snake/core/state';

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The standard error of the mean, or null for fewer than two values. */
export function standardError(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

const MICROSECONDS_PER_MS = 1000;

/** Times every decision of its pilots by the wall clock. It counts them by the microsecond. */
export class Stopwatch {
  private readonly counts = new Map<number, number>();
  private total = 0;

  timed(pilot: Pilot<SnakeTypes>): Pilot<SnakeTypes> {
    return {
      decide: (view) => {
        const start = performance.now();
        const inputs = pilot.decide(view);
        const microseconds = Math.ceil((performance.now() - start) * MICROSECONDS_PER_MS);
        this.counts.set(microseconds, (this.counts.get(microseconds) ?? 0) + 1);
        this.total++;
        return inputs;
      },
    };
  }

  /** The milliseconds within which this share of the decisions was made. */
  quantileMs(share: number): number {
    let seen = 0;
    for (const [microseconds, count] of [...this.counts].sort(([a], [b]) => a - b)) {
      seen += count;
      if (seen >= share * this.total) return microseconds / MICROSECONDS_PER_MS;
    }
    return 0;
  }
}
