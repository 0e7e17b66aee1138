/** Sample runs, and libraries to keep them in. */
import { DOCUMENT, Injector } from '@angular/core';
import { range } from '@engine/lists';
import { LeaderboardService } from '../../leaderboard/leaderboard.service';
import type { FakeStorage } from '../../storage/testing/fake-storage';
import { LibraryService } from '../library/library.service';
import { RunStoreService } from '../library/run-store.service';
import { RunNotesService } from '../recording/run-notes.service';
import type { RunRecord } from '../recording/run-record';

export function runRecord(id: string, changes: Partial<RunRecord> & { ticks?: number } = {}) {
  const { ticks = 10, ...facts } = changes;
  const record: RunRecord = {
    id,
    title: 'Classic',
    board: 'classic-normal',
    playedAt: 1000,
    playedMs: ticks * 125,
    score: 1,
    isOver: false,
    slot: 'classic',
    isOpen: false,
    replay: {
      rules: { game: 'snake', version: 1 },
      address: { mode: 'classic', query: {} },
      settings: {},
      seed: 1,
      autopilot: false,
      ticks,
      log: { kinds: ['turn'], ticks: range(2), picks: [0, 0] },
    },
    ...facts,
  };
  return record;
}

/** The services of one tab of a browser. */
export function openRunsTab(storage: FakeStorage) {
  const tab = Injector.create({
    parent: storage.openTab(LeaderboardService, RunNotesService),
    providers: [LibraryService, RunStoreService, { provide: DOCUMENT, useValue: document }],
  });
  return {
    library: tab.get(LibraryService),
    notes: tab.get(RunNotesService),
    leaderboard: tab.get(LeaderboardService),
  };
}
