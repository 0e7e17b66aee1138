/** Sample runs, and libraries to keep them in. */
import { DOCUMENT, Injector } from '@angular/core';
import type { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { LeaderboardService } from '../../leaderboard/leaderboard.service';
import { PendingSavesService } from '../pending-saves.service';
import type { RecordedRun } from '../recorded-run';
import { ResumeFlagsService } from '../resume-flags.service';
import { RunLibraryService } from '../run-library.service';
import { RunStoreService } from '../run-store.service';

export function recordedRun(id: string, changes: Partial<RecordedRun> & { ticks?: number } = {}) {
  const { ticks = 10, ...facts } = changes;
  const record: RecordedRun = {
    id,
    title: 'Classic',
    board: 'classic-normal',
    playedAt: 1000,
    playedMs: ticks * 125,
    score: 1,
    isOver: false,
    resumeKey: 'classic',
    isOpen: false,
    replay: {
      rules: { game: 'snake', version: 1 },
      address: { mode: 'classic', query: {} },
      settings: {},
      seed: 1,
      autopilot: false,
      ticks,
      log: { distinctInputs: ['turn'], ticks: range(2), inputIndexes: [0, 0] },
    },
    ...facts,
  };
  return record;
}

/** The services of one tab of a browser. */
export function openRunsTab(storage: FakeStorage) {
  const tab = Injector.create({
    parent: storage.openTab(LeaderboardService, PendingSavesService, ResumeFlagsService),
    providers: [RunLibraryService, RunStoreService, { provide: DOCUMENT, useValue: document }],
  });
  return {
    library: tab.get(RunLibraryService),
    flags: tab.get(ResumeFlagsService),
    pendingSaves: tab.get(PendingSavesService),
    leaderboard: tab.get(LeaderboardService),
  };
}
