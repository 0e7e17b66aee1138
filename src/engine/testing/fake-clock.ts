import type { Clock } from '../runtime/clock';

/** A clock that moves only when a test moves it. */
export class FakeClock implements Clock {
  /** How late every timer fires. */
  lagMs = 0;
  /** How much time each look at the clock takes, which stands in for computing. */
  costMs = 0;
  private time = 0;
  private timers: { at: number; callback: () => void }[] = [];

  get pending() {
    return this.timers.length;
  }

  now() {
    return (this.time += this.costMs);
  }

  after(delayMs: number, callback: () => void) {
    const timer = { at: this.time + delayMs + this.lagMs, callback };
    this.timers = [...this.timers, timer].sort((a, b) => a.at - b.at);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  /** Lets time pass, firing each timer when it is due. */
  advance(ms: number) {
    const end = this.time + ms;
    while (this.timers[0] && this.timers[0].at <= end) {
      const timer = this.timers.shift()!;
      this.time = Math.max(this.time, timer.at);
      timer.callback();
    }
    this.time = Math.max(this.time, end);
  }

  /** Lets time pass with nothing running, as in a machine that sleeps. */
  sleep(ms: number) {
    this.time += ms;
    this.advance(0);
  }
}
