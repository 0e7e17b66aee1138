/** Records the runs of one play area, saves them in time, and finds the one to resume. */
import { EnvironmentInjector, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import { RUN_DATABASE, type RecordedRun } from '@app/data/runs/recorded-run';
import type { RunLibraryService, SavedRun } from '@app/data/runs/run-library.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Frame, RunSetup } from '@engine/protocol';
import type { Replay } from '@engine/replay/replay';
import { auditTime, filter } from 'rxjs';
import type { PlayRequest } from '../game-session';
import { Recording, slotOf } from './recording';

/** A crash loses no more of a run than this, and the time of one write. */
const CHECKPOINT_MS = 1000;

@Injectable()
export class RecorderService {
  private readonly injector = inject(EnvironmentInjector);
  private readonly notes = inject(PendingSavesService);
  private readonly databaseName = inject(RUN_DATABASE);
  private recording: Recording | null = null;
  private savedTick = 0;

  constructor() {
    const { frames$ } = inject(GameEngineService);
    frames$.pipe(takeUntilDestroyed()).subscribe((frame) => this.take(frame));
    frames$
      .pipe(
        filter(({ phase }) => phase === 'running'),
        auditTime(CHECKPOINT_MS),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.checkpoint());
  }

  /** Whether `find` is likely to give a run, and so worth waiting for. */
  expectsRun(request: PlayRequest): boolean {
    const { address, autopilot } = request;
    return !!address && !autopilot && this.notes.isFlagged(slotOf(request, address));
  }

  /** The unfinished run to offer for a request. It never rejects. */
  async find(request: PlayRequest): Promise<SavedRun | undefined> {
    const { address, autopilot, seed } = request;
    if (!address || autopilot) return undefined;
    try {
      // A crash can lose the flag, since browsers are slow to put localStorage on disk.
      if (!this.expectsRun(request) && !(await this.hasDatabase())) return undefined;
      const saved = await (await this.library()).unfinished(slotOf(request, address));
      return seed === null || seed === saved?.replay.seed ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  begin(request: PlayRequest, setup: RunSetup, past?: Replay): void {
    const { address } = request;
    this.recording = address ? new Recording(request, address, setup, past) : null;
    this.savedTick = past?.ticks ?? 0;
  }

  /** Saves an unfinished run so that it outlasts the page, even one that closes this instant. */
  save(): void {
    const record = this.unsaved();
    if (!record) return;
    this.savedTick = record.replay.ticks;
    this.notes.write(record);
    this.handOver(record);
  }

  /** Ends the run: it can be watched, and is not offered again. */
  close(): void {
    const record = this.recording?.record();
    this.recording = null;
    if (!record || (record.replay.autopilot && !record.isOver)) return;
    const closed = { ...record, isOpen: false };
    if (!record.replay.autopilot) this.notes.write(closed);
    this.handOver(closed);
  }

  private take(frame: Frame): void {
    if (frame.runId !== this.recording?.setup.id) return;
    this.recording.take(frame);
    if (frame.phase === 'over') this.close();
    else if (frame.phase === 'paused') this.save();
  }

  private checkpoint(): void {
    const record = this.unsaved();
    if (record) this.handOver(record);
  }

  /** The autopilot's runs are kept only when they are over. */
  private unsaved(): RecordedRun | null {
    const { recording } = this;
    if (!recording || recording.setup.autopilot) return null;
    return recording.tick > this.savedTick ? recording.record() : null;
  }

  private handOver(record: RecordedRun): void {
    this.notes.flag(record);
    // If the library cannot be loaded, the note waits for it.
    this.library().then(
      (library) => library.keep(record),
      () => undefined,
    );
  }

  private async hasDatabase(): Promise<boolean> {
    return (await indexedDB.databases()).some(({ name }) => name === this.databaseName);
  }

  private async library(): Promise<RunLibraryService> {
    return this.injector.get(
      (await import('@app/data/runs/run-library.service')).RunLibraryService,
    );
  }
}
