/** Records a session's runs, and hands them to the library: each second, at a pause and at the end. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import type { RecordedRun } from '@app/data/runs/recorded-run';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { lastChanceToSave } from '@app/shared/storage/last-chance';
import type { Frame } from '@engine/runtime/protocol';
import { auditTime, filter } from 'rxjs';
import { GameSession, type LoadedRun } from '../game-session';
import { injectLazyLibrary } from './lazy-library';
import { Recording } from './recording';

/** A crash of the browser loses no more of a run than this, and the time of one write. */
export const CHECKPOINT_MS = 1000;

@Directive()
export class RunRecorder {
  private readonly loadLibrary = injectLazyLibrary();
  private readonly pendingSaves = inject(PendingSavesService);
  private readonly flags = inject(ResumeFlagsService);
  private recording: Recording | null = null;
  private savedTick = 0;

  constructor() {
    const { runLoading$, runLeaving$ } = inject(GameSession);
    const { frames$ } = inject(GameEngineService);
    const checkpoints$ = frames$.pipe(
      filter(({ phase }) => phase === 'running'),
      auditTime(CHECKPOINT_MS),
    );
    runLoading$.pipe(takeUntilDestroyed()).subscribe((run) => this.begin(run));
    frames$.pipe(takeUntilDestroyed()).subscribe((frame) => this.take(frame));
    checkpoints$.pipe(takeUntilDestroyed()).subscribe(() => this.checkpoint());
    lastChanceToSave()
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.saveAtOnce());
    runLeaving$
      .pipe(takeUntilDestroyed())
      .subscribe((reason) => (reason === 'restart' ? this.close() : this.saveAtOnce()));
  }

  private begin(run: LoadedRun): void {
    this.recording = new Recording(run);
    this.savedTick = run.past?.ticks ?? 0;
  }

  private take(frame: Frame): void {
    if (frame.runId !== this.recording?.run.setup.id) return;
    this.recording.take(frame);
    if (frame.phase === 'over') this.close();
    else if (frame.phase === 'paused') this.saveAtOnce();
  }

  private checkpoint(): void {
    const recorded = this.unsaved();
    if (recorded) this.handOver(recorded);
  }

  /** Saves an unfinished run so that it outlasts the page, even one that closes this instant. */
  private saveAtOnce(): void {
    const recorded = this.unsaved();
    if (!recorded) return;
    this.savedTick = recorded.replay.ticks;
    this.pendingSaves.write(recorded);
    this.handOver(recorded);
  }

  /** Ends the run: it can be watched, and is not offered again. */
  private close(): void {
    const recorded = this.recording?.soFar();
    this.recording = null;
    if (!recorded || (recorded.replay.autopilot && !recorded.isOver)) return;
    const closed = { ...recorded, isOpen: false };
    if (!recorded.replay.autopilot) this.pendingSaves.write(closed);
    this.handOver(closed);
  }

  /** The autopilot's runs are kept only when they are over. */
  private unsaved(): RecordedRun | null {
    const { recording } = this;
    if (!recording || recording.run.setup.autopilot) return null;
    return recording.tick > this.savedTick ? recording.soFar() : null;
  }

  private handOver(recorded: RecordedRun): void {
    this.flags.set(recorded);
    // If the library cannot be loaded, a later visit finds the pending save.
    this.loadLibrary().then(
      (library) => library.keep(recorded),
      () => undefined,
    );
  }
}
