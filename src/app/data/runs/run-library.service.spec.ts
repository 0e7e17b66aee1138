import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { MAX_TICKS } from '@engine/replay/replay';
import { openDB } from 'idb';
import { runsSection } from '../backup/runs-section';
import { jsonFixture } from '../leaderboard/testing/scores';
import { LATEST_KEPT } from './retention';
import type { RunLibraryService } from './run-library.service';
import { openRunsTab, runRecord } from './testing/runs';

const idsIn = async (library: RunLibraryService) => (await library.read()).map(({ id }) => id);

describe('the library of runs', () => {
  let storage: FakeStorage;
  let tab: ReturnType<typeof openRunsTab>;

  const nextVisit = () => openRunsTab(storage).library;

  beforeEach(() => {
    storage = new FakeStorage();
    tab = openRunsTab(storage);
  });

  it('keeps the latest runs, and older ones that are on a top ten, pinned or resumable', async () => {
    const { library, leaderboard } = tab;
    for (const id of ['plain', 'ranked', 'pinned']) await library.keep(runRecord(id));
    await library.keep(runRecord('open', { slot: 'siege', isOpen: true }));
    await library.setPinned(library.find('pinned')!, true);
    leaderboard.record('classic-normal', { id: 'ranked', points: 1 });
    const later = range(LATEST_KEPT).map((n) => runRecord(`run-${n}`, { playedAt: 2000 + n }));
    for (const record of later.slice(1)) tab.notes.write(record);
    await library.read();
    await library.keep(later[0]!);

    const expected = ['ranked', 'pinned', 'open', ...later.map(({ id }) => id)];
    expect(await idsIn(nextVisit())).toEqual(jasmine.arrayWithExactContents(expected));
  });

  it('takes in the note of a tab that closed, and then removes it', async () => {
    const record = runRecord('left', { isOpen: true });
    tab.notes.write(record);
    expect(await nextVisit().unfinished('classic')).toEqual({ id: 'left', replay: record.replay });
    expect(tab.notes.texts()).toEqual([]);
  });

  it('leaves a note that says more than the save before it', async () => {
    await tab.library.read();
    const checkpoint = tab.library.keep(runRecord('run', { isOpen: true }));
    tab.notes.write(runRecord('run', { isOpen: false }));
    await checkpoint;
    expect(await nextVisit().unfinished('classic')).toBeUndefined();
  });

  it('offers only the latest run of a slot', async () => {
    await tab.library.keep(runRecord('first', { isOpen: true }));
    await tab.library.keep(runRecord('second', { playedAt: 2000 }));
    expect(await tab.library.unfinished('classic')).toBeUndefined();
  });

  for (const order of ['first', 'last']) {
    it(`keeps the higher score of two tabs' runs when it comes ${order}, and stays closed`, async () => {
      const higher = runRecord('run', { score: 5, ticks: 20, isOpen: true });
      const longer = runRecord('run', { score: 3, ticks: 90 });
      const [first, last] = order === 'first' ? [higher, longer] : [longer, higher];
      await tab.library.keep(first);
      await nextVisit().keep(last);
      expect(await tab.library.read()).toEqual([
        jasmine.objectContaining({ score: 5, ticks: 20, isOpen: false }),
      ]);
    });
  }

  it('follows a score that falls, in a game with no top ten', async () => {
    await tab.library.keep(runRecord('run', { board: null, score: 5, isOpen: true }));
    await tab.library.keep(runRecord('run', { board: null, score: 3, ticks: 11 }));
    expect(tab.library.find('run')?.score).toBe(3);
  });

  it('brings a deleted run back on request', async () => {
    await tab.library.keep(runRecord('run'));
    const undo = await tab.library.remove(tab.library.find('run')!);
    expect(await idsIn(nextVisit())).toEqual([]);
    await undo();
    expect(await idsIn(nextVisit())).toEqual(['run']);
  });

  it('says why it refuses a run that is too long', async () => {
    await tab.library.keep(runRecord('run', { ticks: MAX_TICKS + 1 }));
    expect(tab.library.refusal()).toEqual({ id: 'run', problem: jasmine.stringMatching('limit') });
    expect(tab.library.runs()).toEqual([]);
  });

  it('holds a run in memory when IndexedDB is full, and says so', async () => {
    spyOn(IDBObjectStore.prototype, 'put').and.throwError(
      new DOMException('Full', 'QuotaExceededError'),
    );
    await tab.library.keep(runRecord('run'));
    expect(await idsIn(tab.library)).toEqual(['run']);
    expect(tab.library.isFailing()).toBeTrue();
  });

  describe('with what version 1 wrote', () => {
    let sample: {
      localStorage: Record<string, string>;
      record: object;
      backup: { code: string }[];
    };

    beforeAll(async () => (sample = await jsonFixture('stored/runs-v1.json')));

    it('reads a note and a record, and passes over one that it cannot read', async () => {
      await tab.library.read();
      const database = await openDB(storage.runDatabase);
      await database.put('runs', sample.record);
      await database.put('runs', { id: 'unknown' });
      for (const [key, text] of Object.entries(sample.localStorage)) storage.items.set(key, text);

      expect(await idsIn(nextVisit())).toEqual(['noted', 'stored']);
      expect(await database.count('runs')).toBe(3);
      database.close();
    });

    it('restores a backup once, and writes the same again', async () => {
      const section = runsSection(tab.library);
      await section.check(sample.backup)();
      await section.check(sample.backup)();
      expect(await runsSection(nextVisit()).read()).toEqual(sample.backup);
    });

    it('refuses a backup in which a replay is damaged', () => {
      const damaged = sample.backup.map((run) => ({ ...run, code: run.code.slice(0, -1) }));
      expect(() => runsSection(tab.library).check(damaged)).toThrowError(/runs\.0\.code/);
    });
  });
});
