/** Sample saves, tabs to keep them in, and faults of IndexedDB. */
import { DOCUMENT, Injector } from '@angular/core';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import type { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { LogWriter } from '@engine/replay/log-writer';
import { LeaderboardService } from '../../leaderboard/leaderboard.service';
import { PendingSavesService } from '../pending-saves.service';
import { ResumeFlagsService } from '../resume-flags.service';
import { RunEditorService } from '../run-editor.service';
import { RunLibraryService } from '../run-library.service';
import type { RunSave } from '../run-save';
import { RunSaverService } from '../run-saver.service';
import { RunStoreService } from '../run-store.service';
import { SaveQueueService } from '../save-queue.service';
import { TopTenLinksService } from '../top-ten-links.service';

/** Its log has an input every fifth tick, which is the name of its branch. */
export function runSave(id: string, changes: Partial<RunSave> & { ticks?: number } = {}): RunSave {
  const { ticks = 10, branch = id, after = null, ...facts } = changes;
  const writer = new LogWriter();
  const inputTicks = range(Math.min(ticks, 1000)).filter(
    (tick) => tick % 5 === 0 && tick >= (after?.ticks ?? 0),
  );
  writer.add(inputTicks.map((tick) => ({ tick, input: branch })));
  return {
    ...{ id, title: 'Classic', board: 'classic-normal', address: 'classic?', branch, after },
    ...{ playedAt: Date.now(), playedMs: ticks * 125, score: 1, isOver: false },
    ...{ resumeKey: 'classic', isOpen: false },
    replay: {
      rules: { game: 'snake', version: 1 },
      address: { mode: 'classic', query: {} },
      ...{ settings: {}, seed: 1, autopilot: false, ticks, log: writer.log },
    },
    ...facts,
  };
}

const openTabs: { destroy(): void }[] = [];

/** The services of one tab of a browser. Call `closeRunsTabs` after the spec. */
export function openRunsTab(storage: FakeStorage) {
  const tab = Injector.create({
    parent: storage.openTab(LeaderboardService, PendingSavesService, ResumeFlagsService),
    providers: [
      ...[
        RunEditorService,
        RunLibraryService,
        RunSaverService,
        RunStoreService,
        SaveQueueService,
        TopTenLinksService,
      ],
      { provide: DOCUMENT, useValue: document },
    ],
  });
  openTabs.push(tab);
  const [library, saver, pending] = [
    tab.get(RunLibraryService),
    tab.get(RunSaverService),
    tab.get(PendingSavesService),
  ];
  return {
    ...{ library, saver, pending },
    editor: tab.get(RunEditorService),
    flags: tab.get(ResumeFlagsService),
    leaderboard: tab.get(LeaderboardService),
    warnings: tab.get(StorageWarningsService).shown,
    /** As the recorder does at a pause or at the end. */
    save(save: RunSave) {
      pending.persist(save);
      return saver.storeHeld(save);
    },
    ids: async () => (await library.latest(Infinity)).data.map(({ id }) => id),
    run: async (id: string) => (await library.portable(id)).data,
  };
}

export function closeRunsTabs() {
  for (const tab of openTabs.splice(0)) tab.destroy();
}

/** Faults that a spec can turn on and off. */
export function faultyDatabase() {
  const faults = { isFull: false, isDown: false };
  const [{ put }, { transaction }] = [IDBObjectStore.prototype, IDBDatabase.prototype];
  spyOn(IDBObjectStore.prototype, 'put').and.callFake(function (this: IDBObjectStore, ...rest) {
    if (faults.isFull) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, rest);
  });
  spyOn(IDBDatabase.prototype, 'transaction').and.callFake(function (
    this: IDBDatabase,
    stores,
    mode,
  ) {
    if (faults.isDown) throw new DOMException('The connection is lost', 'UnknownError');
    return transaction.call(this, stores, mode);
  });
  return faults;
}
