/** One run that is being recorded: it takes frames, and gives the run so far. */
import { resumeKeyOf, scoreBoardOf, type RecordedRun } from '@app/data/runs/recorded-run';
import { LogWriter } from '@engine/replay/log-writer';
import { MAX_TICKS } from '@engine/replay/replay';
import type { Frame } from '@engine/runtime/protocol';
import type { LoadedRun } from '../game-session';
import { scoringOf } from '../session-request';
import { titleOf } from '../session-words';

export class Recording {
  private readonly writer: LogWriter;
  private frame: Frame | null = null;

  constructor(readonly run: LoadedRun) {
    this.writer = new LogWriter(run.past?.log);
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
  soFar(): RecordedRun | null {
    if (!this.frame?.tick) return null;
    const { request, setup, past } = this.run;
    const { id, seed, autopilot } = setup;
    const { rules, tick: ticks, playedMs, status } = this.frame;
    // A resumed run goes on with the settings that it began with, even if its mode's have changed.
    const { address, settings } = past ?? { address: request.address, settings: setup.settings };
    return {
      id,
      title: titleOf(request),
      board: scoreBoardOf(scoringOf(request)),
      playedAt: Date.now(),
      playedMs,
      score: status.scores[0] ?? 0,
      isOver: !!status.outcome,
      resumeKey: autopilot ? '' : resumeKeyOf(request.kind, request.normalisedAddress),
      isOpen: !status.outcome,
      replay: { rules, address, settings, seed, autopilot, ticks, log: this.writer.log },
    };
  }
}
