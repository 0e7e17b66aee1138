import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { MAX_TICKS } from '@engine/replay/replay';
import { openDB } from 'idb';
import { runsSection } from '../backup/runs-section';
import { jsonFixture } from '../leaderboard/testing/scores';
import { LATEST_KEPT } from './retention';
import type { RunLibraryService } from './run-library.service';
import { openRunsTab, recordedRun } from './testing/runs';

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
    for (const id of ['plain', 'ranked', 'pinned']) await library.keep(recordedRun(id));
    await library.keep(recordedRun('open', { resumeKey: 'siege', isOpen: true }));
    await library.setPinned(library.find('pinned')!, true);
    leaderboard.record('classic-normal', { id: 'ranked', points: 1 });
    const later = range(LATEST_KEPT).map((n) => recordedRun(`run-${n}`, { playedAt: 2000 + n }));
    for (const record of later.slice(1)) tab.pendingSaves.write(record);
    await library.read();
    await library.keep(later[0]!);

    const expected = ['ranked', 'pinned', 'open', ...later.map(({ id }) => id)];
    expect(await idsIn(nextVisit())).toEqual(jasmine.arrayWithExactContents(expected));
  });

  it('takes in the pending save of a tab that closed, and then removes it', async () => {
    const record = recordedRun('left', { isOpen: true });
    tab.pendingSaves.write(record);
    expect(await nextVisit().unfinished('classic')).toEqual({ id: 'left', replay: record.replay });
    expect(tab.pendingSaves.texts()).toEqual([]);
  });

  it('leaves a pending save that says more than the save before it', async () => {
    await tab.library.read();
    const checkpoint = tab.library.keep(recordedRun('run', { isOpen: true }));
    tab.pendingSaves.write(recordedRun('run', { isOpen: false }));
    await checkpoint;
    expect(await nextVisit().unfinished('classic')).toBeUndefined();
  });

  it('offers only the latest run with a resume key', async () => {
    await tab.library.keep(recordedRun('first', { isOpen: true }));
    await tab.library.keep(recordedRun('second', { playedAt: 2000 }));
    expect(await tab.library.unfinished('classic')).toBeUndefined();
  });

  for (const order of ['first', 'last']) {
    it(`keeps the higher score of two tabs' runs when it comes ${order}, and stays closed`, async () => {
      const higher = recordedRun('run', { score: 5, ticks: 20, isOpen: true });
      const longer = recordedRun('run', { score: 3, ticks: 90 });
      const [first, last] = order === 'first' ? [higher, longer] : [longer, higher];
      await tab.library.keep(first);
      await nextVisit().keep(last);
      expect(await tab.library.read()).toEqual([
        jasmine.objectContaining({ score: 5, ticks: 20, isOpen: false }),
      ]);
    });
  }

  it('follows a score that falls, in a game with no top ten', async () => {
    await tab.library.keep(recordedRun('run', { board: null, score: 5, isOpen: true }));
    await tab.library.keep(recordedRun('run', { board: null, score: 3, ticks: 11 }));
    expect(tab.library.find('run')?.score).toBe(3);
  });

  it('brings a deleted run back on request', async () => {
    await tab.library.keep(recordedRun('run'));
    const undo = await tab.library.remove(tab.library.find('run')!);
    expect(await idsIn(nextVisit())).toEqual([]);
    await undo();
    expect(await idsIn(nextVisit())).toEqual(['run']);
  });

  it('says why it refuses a run that is too long', async () => {
    await tab.library.keep(recordedRun('run', { ticks: MAX_TICKS + 1 }));
    expect(tab.library.refusal()).toEqual({
      id: 'run',
      problem: { code: 'tooManyTicks', limit: MAX_TICKS },
    });
    expect(tab.library.runs()).toEqual([]);
  });

  it('holds a run in memory when IndexedDB is full, and says so', async () => {
    spyOn(IDBObjectStore.prototype, 'put').and.throwError(
      new DOMException('Full', 'QuotaExceededError'),
    );
    await tab.library.keep(recordedRun('run'));
    expect(await idsIn(tab.library)).toEqual(['run']);
    expect(tab.library.isFailing()).toBeTrue();
  });

  describe('with what version 1 wrote', () => {
    let sample: {
      localStorage: Record<string, string>;
      record: { slot: string };
      backup: { code: string }[];
    };

    beforeAll(async () => (sample = await jsonFixture('stored/runs-v1.json')));

    it('reads a pending save and a record, and passes over one that it cannot read', async () => {
      await tab.library.read();
      const database = await openDB(storage.runDatabase);
      await database.put('runs', sample.record);
      await database.put('runs', { id: 'unknown' });
      for (const [key, text] of Object.entries(sample.localStorage)) storage.items.set(key, text);

      expect(await idsIn(nextVisit())).toEqual(['noted', 'stored']);
      expect(await database.count('runs')).toBe(3);
      database.close();
    });

    describe('for an unfinished run', () => {
      const KEY = 'play/classic?speed=slow';

      it('offers a record and its flag under today’s key', async () => {
        await tab.library.read();
        const database = await openDB(storage.runDatabase);
        await database.put('runs', { ...sample.record, isOver: false, isOpen: true });
        database.close();
        storage.items.set(`snake-arcade.v1.open-run.${sample.record.slot}`, '1');
        expect(tab.flags.mayHaveRun(KEY)).toBeTrue();

        const library = nextVisit();
        expect([...storage.items.keys()]).toEqual([`snake-arcade.v1.open-run.${KEY}`]);
        expect((await library.unfinished(KEY))?.id).toBe('stored');
      });

      it('offers a pending save under today’s key, with all its inputs', async () => {
        const [key, text] = Object.entries(sample.localStorage)[0]!;
        const pending = { ...JSON.parse(text), isOver: false, isOpen: true };
        storage.items.set(key, JSON.stringify(pending));
        const { kinds, ticks, picks } = pending.replay.log;
        expect((await nextVisit().unfinished(KEY))?.replay.log).toEqual({
          distinctInputs: kinds,
          ticks,
          inputIndexes: picks,
        });
      });
    });

    it('writes records and pending saves with the same members', async () => {
      const members = (data: object) => Object.keys(data).sort();
      const old = JSON.parse(Object.values(sample.localStorage)[0]!);
      tab.pendingSaves.write(recordedRun('run'));
      const pending = JSON.parse(tab.pendingSaves.textOf('run')!);
      expect([pending, pending.replay.log].map(members)).toEqual(
        [old, old.replay.log].map(members),
      );

      await tab.library.read();
      const database = await openDB(storage.runDatabase);
      expect(members(await database.get('runs', 'run'))).toEqual(members(sample.record));
      database.close();
    });

    it('restores a backup once, and writes the same again', async () => {
      const section = runsSection(tab.library);
      await section.check(sample.backup).restore();
      await section.check(sample.backup).restore();
      expect((await runsSection(nextVisit()).read()).data).toEqual(sample.backup);
    });

    it('refuses a backup in which a replay is damaged', () => {
      const damaged = sample.backup.map((run) => ({ ...run, code: run.code.slice(0, -1) }));
      expect(() => runsSection(tab.library).check(damaged)).toThrowMatching(
        ({ problem }) => problem.path === 'runs.0.code',
      );
    });
  });
});
