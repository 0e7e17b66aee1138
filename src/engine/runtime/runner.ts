/** Takes a run through `ready → running ⇄ paused → over`, and decides when it steps. */
import type { GameTypes } from '../game';
import type { Clock } from './clock';
import { Metronome } from './metronome';
import type { Outbox } from './outbox';
import type { Pace, PauseReason, Phase } from './protocol';
import type { Run } from './run';

/** A page that leaves a frame unanswered this long is frozen, and its player cannot see. */
export const STALL_MS = 500;
/** A beat this late means that the machine slept. */
export const SLEEP_MS = 1000;
/** How long a flat-out run computes before it yields to commands. */
export const SLICE_MS = 12;

export class Runner<T extends GameTypes> {
  private phase: Phase = 'ready';
  private pace: Pace = 1;
  private isCountingDown = false;
  private waitsForInput = false;
  private readonly metronome: Metronome;

  constructor(
    private readonly run: Run<T>,
    private readonly clock: Clock,
    private readonly outbox: Outbox<T>,
  ) {
    this.metronome = new Metronome(clock, (lateMs) => this.beat(lateMs));
  }

  start({ waitsForInput = false }: { readonly waitsForInput?: boolean }): void {
    if (this.phase !== 'ready') return;
    this.waitsForInput = waitsForInput;
    this.phase = 'running';
    this.outbox.raise({ name: 'started' });
    this.goOnIn(0);
  }

  /** Offers a run that was loaded in mid-game, as if it had just been paused. One that has ended is only shown. */
  restore(): void {
    this.phase = this.run.status.outcome ? 'over' : 'running';
    if (this.phase === 'over') this.publish();
    else this.pause('restored');
  }

  input(input: T['input']): void {
    if (this.run.setup.autopilot) return;
    if (this.phase === 'ready' && this.run.begins(input)) {
      this.phase = 'running';
      this.outbox.raise({ name: 'started' });
      this.stepAtOnce(input);
    } else if (this.phase === 'running') {
      // A lone player who steers during the countdown is ready. With rivals, others may not be.
      const isWaiting =
        this.waitsForInput || (this.isCountingDown && this.run.status.scores.length === 1);
      const endsWait = isWaiting && this.run.begins(input);
      if (endsWait || this.run.interval === null) this.stepAtOnce(input);
      else this.run.enqueue(input);
    }
  }

  pause(reason: PauseReason): void {
    if (this.phase !== 'running') return;
    this.phase = 'paused';
    this.metronome.stop();
    this.run.releaseHeldKeys();
    this.outbox.raise({ name: 'paused', reason });
    this.publish();
  }

  resume(countdownMs: number): void {
    if (this.phase !== 'paused') return;
    const isPaced = this.run.interval !== null && !this.waitsForInput;
    const delayMs = isPaced && !this.run.setup.autopilot ? countdownMs : 0;
    this.phase = 'running';
    this.outbox.raise({ name: 'resumed', countdownMs: delayMs });
    this.goOnIn(delayMs);
  }

  /** Only the autopilot may change pace, so that every score is earned at its board's speed. */
  setPace(pace: Pace): void {
    if (!this.run.setup.autopilot) return;
    this.pace = pace;
    if (this.phase === 'running') this.goOnIn(0);
  }

  /** Ends the run's timers for good. */
  dispose(): void {
    this.metronome.stop();
  }

  publish(): void {
    const { setup, rules, tick, playedMs, view, status, plan } = this.run;
    const { phase, interval } = this;
    this.outbox.send({
      runId: setup.id,
      rules,
      phase,
      tick,
      playedMs,
      view,
      status,
      interval,
      plan,
    });
  }

  private get interval(): number | null {
    const { interval } = this.run;
    return interval === null || this.pace === 'flatOut' ? null : interval / this.pace;
  }

  private goOnIn(countdownMs: number): void {
    this.isCountingDown = countdownMs > 0;
    this.metronome.restart();
    if (this.isCountingDown) this.metronome.beatAfter(countdownMs);
    else this.scheduleStep();
    this.publish();
  }

  private scheduleStep(): void {
    if (this.phase === 'running' && this.run.interval !== null && !this.waitsForInput) {
      this.metronome.beatAfter(this.interval ?? 0);
    }
  }

  private stepAtOnce(input: T['input']): void {
    this.run.enqueue(input);
    this.step();
    this.goOnIn(0);
  }

  private beat(lateMs: number): void {
    const reason = this.reasonToPause(lateMs);
    if (reason) {
      this.pause(reason);
      return;
    }
    const sliceEnd = this.clock.now() + SLICE_MS;
    const isFlatOut = this.pace === 'flatOut';
    do this.step();
    while (isFlatOut && this.phase === 'running' && this.clock.now() < sliceEnd);

    this.scheduleStep();
    // Above the game's own speed, frames could come faster than the page draws them.
    if (this.pace === 1 || this.outbox.isAnswered || this.phase === 'over') this.publish();
  }

  private reasonToPause(lateMs: number): PauseReason | null {
    if (this.run.setup.autopilot) return null;
    if (lateMs >= SLEEP_MS) return 'slept';
    return this.outbox.silenceMs >= STALL_MS ? 'stalled' : null;
  }

  private step(): void {
    this.isCountingDown = this.waitsForInput = false;
    const { events, logged } = this.run.step();
    this.outbox.raise(...events);
    this.outbox.log(logged);
    const { status } = this.run;
    if (status.outcome) {
      this.phase = 'over';
      this.outbox.raise({ name: 'gameOver', status });
    }
  }
}
