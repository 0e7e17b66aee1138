/** Records a session's runs, and hands them to the library: each second, at a pause and at the end. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import type { RunSave } from '@app/data/runs/run-save';
import { GameEngineService } from '@app/game/game-engine.service';
import { lastChanceToSave } from '@app/shared/storage/last-chance';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import type { Frame } from '@engine/runtime/protocol';
import { auditTime, filter } from 'rxjs';
import { GameSession, type LeaveReason } from '../game-session';
import { FinishedRunsService } from './finished-runs.service';
import { injectLazyLibrary } from './lazy-library';
import { Recording } from './recording';

/** A crash of the browser loses no more of a run than this, and the time of one write. */
export const CHECKPOINT_MS = 1000;

@Directive()
export class RunRecorder {
  private readonly phase = inject(GameSession).phase;
  private readonly loadLibrary = injectLazyLibrary();
  private readonly pendingSaves = inject(PendingSavesService);
  private readonly flags = inject(ResumeFlagsService);
  private readonly finished = inject(FinishedRunsService);
  private readonly warnings = inject(StorageWarningsService);
  private recording: Recording | null = null;

  constructor() {
    const { runLoading$, runLeaving$ } = inject(GameSession);
    const { frames$ } = inject(GameEngineService);
    const checkpoints$ = frames$.pipe(
      filter(({ phase }) => phase === 'running'),
      auditTime(CHECKPOINT_MS),
    );
    runLoading$
      .pipe(takeUntilDestroyed())
      .subscribe(
        (run) => (this.recording = run.request.kind === 'test' ? null : new Recording(run)),
      );
    frames$.pipe(takeUntilDestroyed()).subscribe((frame) => this.take(frame));
    checkpoints$.pipe(takeUntilDestroyed()).subscribe(() => this.checkpoint());
    runLeaving$.pipe(takeUntilDestroyed()).subscribe((reason) => this.leave(reason));
    lastChanceToSave()
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.persist(this.recording));
  }

  private take(frame: Frame): void {
    const { recording } = this;
    if (frame.runId !== recording?.run.setup.id) return;
    recording.take(frame);
    if (frame.phase === 'over') this.finish(recording);
    else if (frame.phase === 'paused' && recording.isAhead) this.persist(recording);
  }

  /** A run that was over when it was loaded is only being shown again, and is saved already. */
  private finish(recording: Recording): void {
    this.recording = null;
    if (!recording.isAhead) return;
    this.persist(recording);
    const run = recording.whole();
    if (run) this.finished.keep(recording.run.request, run);
  }

  /** A run is saved even with no new steps, since another tab may have given up its copy. */
  private leave(reason: LeaveReason): void {
    if (reason === 'restart') {
      this.recording?.giveUp();
      this.finished.forget();
    }
    this.persist(this.recording);
    this.recording = null;
  }

  private checkpoint(): void {
    const { recording } = this;
    const save = recording?.isAhead && recording.nextSave();
    // The timer can fire just after a pause, which has already saved the run more safely.
    if (!save || this.phase() !== 'running') return;
    this.pendingSaves.hold(save);
    void this.handOver(recording, save, true);
  }

  /** Saves a run so that it outlasts the page, even one that closes this instant. */
  private persist(recording: Recording | null): void {
    const save = recording?.nextSave();
    if (recording && save) void this.handOver(recording, save, this.pendingSaves.persist(save));
  }

  /** If the library's code cannot be fetched, the player is warned unless `canWait` is set. */
  private async handOver(recording: Recording, save: RunSave, canWait: boolean): Promise<void> {
    this.flags.set(save);
    const { saver } = (await this.loadLibrary().catch(() => null)) ?? {};
    if (!saver) {
      if (!canWait) this.warnings.raise('runNotKept');
      return;
    }
    const result = await saver.storeHeld(save);
    recording.hear(save, result);
    // The stored run was deleted or replaced, so the next save holds the whole log.
    if (result === 'diverged' && recording.isAhead) this.persist(recording);
  }
}
