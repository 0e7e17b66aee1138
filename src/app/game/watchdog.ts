/** Notices a worker that has stopped answering. A browser can end one without any event. */

export const CHECK_MS = 2000;
/** Silence is counted in checks and not in time, so a page that was itself stalled counts only one. */
export const SILENT_CHECKS = 4;

export class Watchdog {
  private silentChecks = 0;
  private readonly timer = setInterval(() => this.check(), CHECK_MS);

  /** `ping` asks for a sign of life, since a worker with no game running has nothing to say. */
  constructor(
    private readonly ping: () => void,
    private readonly onSilence: () => void,
  ) {}

  hear(): void {
    this.silentChecks = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    // A browser may suspend the workers of a hidden tab.
    if (document.hidden) this.hear();
    else if (this.silentChecks++ === SILENT_CHECKS) this.onSilence();
    else if (this.silentChecks > 1) this.ping();
  }
}
