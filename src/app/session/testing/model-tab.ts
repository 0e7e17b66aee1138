/** One tab of a browser for the model test: an application of its own, which plays the counting game. */
import { runInInjectionContext, type ApplicationRef } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { checkBackup, writeBackup } from '@app/data/backup/backup-file';
import { restoreSections } from '@app/data/backup/restore';
import { backupSections } from '@app/data/backup/sections';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { ResultsService } from '@app/data/results/results.service';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Scoring } from '@app/game/scoring';
import { FakeWorker } from '@app/game/testing/fake-worker';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import type { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { countingGame, type Counting } from '@engine/testing/counting-game';
import { firstValueFrom, lastValueFrom, of } from 'rxjs';
import { GameSession } from '../game-session';
import { ResumeService } from '../recording/resume.service';
import { RunRecorder } from '../recording/run-recorder';
import { ScoreSaver } from '../subscribers/score-saver';
import { countingRequest, STEP_MS } from './session-rig';

export class ModelTab {
  readonly session: GameSession;
  readonly results: ResultsService;
  private worker: FakeWorker<Counting> | undefined;

  private constructor(private readonly app: ApplicationRef) {
    this.session = app.injector.get(GameSession);
    this.results = app.injector.get(ResultsService);
    for (const subscriber of [ScoreSaver, RunRecorder]) app.injector.get<unknown>(subscriber);
  }

  static async open(storage: FakeStorage) {
    const providers = [storage.provider(), GameSession, ScoreSaver, RunRecorder];
    return new ModelTab(await createApplication({ providers }));
  }

  get library() {
    return this.app.injector.get(RunLibraryService);
  }

  savedPoints(board: string, runId: string) {
    return this.savedEntries(board).find(({ id }) => id === runId)?.points ?? -1;
  }

  /** A score that is not above this may have been pushed off the list. */
  tenthPoints(board: string) {
    return this.savedEntries(board)[9]?.points ?? -1;
  }

  /** Goes on with the game that is paused here, or opens it as the play page does. */
  async enter(name: string, scoring: Scoring) {
    const normalisedAddress = `${name}?`;
    const isHere = this.session.request()?.normalisedAddress === normalisedAddress;
    if (!isHere || this.session.phase() === 'over') {
      this.session.close();
      const createWorker = () => (this.worker = new FakeWorker({ game: countingGame })).create();
      const request = { ...countingRequest({ createWorker, scoring }), normalisedAddress };
      const offer = await lastValueFrom(this.app.injector.get(ResumeService).offersFor(request));
      this.session.open(request, of(offer));
    }
    this.session.start();
    this.session.resumeAtOnce();
  }

  /** Gives an input and some steps, and returns the frame after them. */
  play(input: string, steps: number) {
    this.session.input(input);
    this.worker!.clock.advance(steps * STEP_MS);
    return firstValueFrom(this.app.injector.get(GameEngineService).frames$);
  }

  /** Whether the app, once it has done all that it can, warns of no run that is not kept. */
  async keepsItsRuns() {
    const pending = this.app.injector.get(PendingSavesService);
    const warnings = this.app.injector.get(StorageWarningsService).shown;
    // The recorder loads the library lazily, and may answer one result with another save.
    for (let round = 0; round < 3; round++) {
      await import('@app/data/runs/run-saver.service');
      await new Promise((resolve) => setTimeout(resolve));
      await this.library.among([]);
      if (pending.held.length === 0) break;
    }
    return !warnings().includes('runNotKept');
  }

  /** Whether every save has been put in localStorage, for a tab that closes without waiting. */
  get hasPersistedItsRuns() {
    return this.app.injector
      .get(PendingSavesService)
      .held.every(({ place }) => place === 'localStorage');
  }

  backUp() {
    return writeBackup(runInInjectionContext(this.app.injector, backupSections), new Date(0));
  }

  /** Gives the sections that the app says were not saved. */
  async restore(text: string) {
    const sections = runInInjectionContext(this.app.injector, backupSections);
    return (await restoreSections(checkBackup(new TextEncoder().encode(text), sections).sections))
      .unsavedKeys;
  }

  close() {
    this.session.close();
    this.app.destroy();
  }

  private savedEntries(board: string) {
    return this.app.injector.get(LeaderboardService).savedEntries(board);
  }
}
