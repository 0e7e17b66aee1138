/** Times a run's steps against absolute deadlines, so that timer lag does not add up to drift. */
import type { Clock } from './clock';

/** No more lateness than this is made up, since a burst of steps would be unfair. */
export const MAX_CATCH_UP_MS = 30;

export class Metronome {
  private deadline = 0;
  private cancel: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly onBeat: (lateMs: number) => void,
  ) {}

  /** Makes the present moment the one that the next beat is measured from. */
  restart(): void {
    this.stop();
    this.deadline = this.clock.now();
  }

  /** Schedules one beat, an interval after the last deadline. It replaces any pending beat. */
  beatAfter(intervalMs: number): void {
    this.stop();
    const now = this.clock.now();
    this.deadline = Math.max(this.deadline, now - MAX_CATCH_UP_MS) + intervalMs;
    this.cancel = this.clock.after(Math.max(0, this.deadline - now), () =>
      this.onBeat(this.clock.now() - this.deadline),
    );
  }

  stop(): void {
    this.cancel?.();
    this.cancel = null;
  }
}
