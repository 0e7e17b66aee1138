/** One run that is being recorded: it takes frames, and gives the run so far. */
import { factsOf, type RecordedRun } from '@app/data/runs/recorded-run';
import { canonicalJson } from '@engine/canonical-json';
import type { Frame, RunSetup } from '@engine/protocol';
import { LogWriter } from '@engine/replay/log-writer';
import { MAX_TICKS, type Address, type Replay } from '@engine/replay/replay';
import type { PlayRequest } from '../game-session';

/** It is stored with each run, so a change to it would stop them from being offered. */
export function slotOf({ occasion = 'play', screen }: PlayRequest, { mode }: Address): string {
  return canonicalJson([occasion, mode, screen.settings]);
}

export class Recording {
  private readonly writer: LogWriter;
  private frame: Frame | null = null;

  constructor(
    private readonly request: PlayRequest,
    private readonly address: Address,
    readonly setup: RunSetup,
    past: Replay | undefined,
  ) {
    this.writer = new LogWriter(past?.log);
  }

  get tick(): number {
    return this.frame?.tick ?? 0;
  }

  take(frame: Frame): void {
    this.frame = frame;
    // A longer run will be refused, so its log need not fill the memory.
    if (frame.tick <= MAX_TICKS) this.writer.add(frame.logged);
  }

  /** Null before the first step. */
  record(): RecordedRun | null {
    const { request, address, frame } = this;
    const { screen } = request;
    if (!frame?.tick) return null;
    const { id, settings, seed, autopilot } = this.setup;
    const { rules, tick: ticks, playedMs, status } = frame;
    return {
      id,
      ...factsOf(screen),
      playedAt: Date.now(),
      playedMs,
      score: status.scores[0] ?? 0,
      isOver: !!status.outcome,
      slot: autopilot ? '' : slotOf(request, address),
      isOpen: !status.outcome,
      replay: { rules, address, settings, seed, autopilot, ticks, log: this.writer.log },
    };
  }
}
