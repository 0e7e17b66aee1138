import { RETRY_MS } from '@app/shared/storage/storage.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { range } from '@engine/lists';
import { decodeReplay } from '@engine/replay/codec/codec';
import { inputsFrom, LogWriter } from '@engine/replay/log-writer';
import { MAX_TICKS } from '@engine/replay/replay';
import { fingerprintOf } from './kept-run';
import { MAX_PENDING_LENGTH } from './pending-saves.service';
import { LATEST_KEPT } from './retention';
import { withGhostId } from './run-save';
import { OPEN_LIMIT_MS } from './run-store.service';
import { closeRunsTabs, faultyDatabase, openRunsTab, runSave } from './testing/runs';

describe('saving runs', () => {
  let storage: FakeStorage;
  let tab: ReturnType<typeof openRunsTab>;

  const nextVisit = () => openRunsTab(storage);

  beforeEach(() => {
    storage = new FakeStorage();
    tab = openRunsTab(storage);
  });

  afterEach(closeRunsTabs);

  async function inputsOf(id: string) {
    const { replay } = await decodeReplay((await nextVisit().run(id))!.code);
    return inputsFrom(replay!.log, 0).map(({ tick, input }) => `${input} ${tick}`);
  }

  describe('in pieces', () => {
    const first = runSave('run', { branch: 'a', isOpen: true });
    const after = { branch: 'a', ticks: 10 };
    const more = (branch: string, ticks: number, changes = {}) =>
      runSave('run', { branch, after, ticks, isOpen: true, ...changes });

    beforeEach(() => tab.save(first));

    it('adds only what is new, also from a save that repeats some', async () => {
      await tab.save(more('a', 20));
      await tab.save(more('a', 30));
      await tab.save(more('a', 20));
      expect(await inputsOf('run')).toEqual(['a 0', 'a 5', 'a 10', 'a 15', 'a 20', 'a 25']);
      const { pieces } = (await tab.library.kept('run')).data!;
      expect(pieces.map((piece) => ('log' in piece ? piece.log.ticks : 'code'))).toEqual([
        'code',
        [10, 15],
        [20, 25],
      ]);
    });

    it('joins them when the run closes, into the code of the whole run', async () => {
      await tab.save(more('a', 20, { isOpen: false }));
      await tab.save({ ...runSave('run', { branch: 'a', ticks: 20 }), id: 'whole' });
      expect((await tab.library.kept('run')).data!.pieces).toEqual(
        (await tab.library.kept('whole')).data!.pieces,
      );
    });

    it('never mixes the inputs of two tabs that play on', async () => {
      expect([await tab.save(more('b', 20)), await nextVisit().save(more('c', 30))]).toEqual([
        'stored',
        'diverged',
      ]);
      expect(await inputsOf('run')).toEqual(['a 0', 'a 5', 'b 10', 'b 15']);
    });

    it('takes the end of a run that has fallen behind another tab’s, if it gets further', async () => {
      const { digest } = new LogWriter(first.replay.log);
      await tab.save(more('b', 20));
      expect(await nextVisit().save(more('c', 25, { after: { ...after, digest } }))).toBe('stored');
      expect(await inputsOf('run')).toEqual(['a 0', 'a 5', 'c 10', 'c 15', 'c 20']);
    });

    it('keeps the higher score of two whole copies, whichever is longer', async () => {
      const higher = runSave('run', { branch: 'b', score: 5, ticks: 20 });
      const longer = runSave('run', { branch: 'c', score: 3, ticks: 90 });
      expect([await tab.save(higher), await tab.save(longer)]).toEqual(['stored', 'superseded']);
      expect(await tab.run('run')).toEqual(jasmine.objectContaining({ score: 5, ticks: 20 }));
    });

    it('follows a score that falls', async () => {
      await tab.save(more('a', 20, { score: 0 }));
      expect((await tab.run('run'))!.score).toBe(0);
    });

    it('leaves a run open for the tab that has played on, when another restarts it', async () => {
      await tab.save(more('a', 20));
      await nextVisit().save(more('b', 10, { isOpen: false }));
      expect((await nextVisit().library.unfinished('classic'))?.replay.ticks).toBe(20);
    });

    it('opens it again for a tab that still has it, after another has restarted it', async () => {
      await nextVisit().save(more('b', 10, { isOpen: false }));
      expect(await tab.library.unfinished('classic')).toBeUndefined();
      await tab.save(more('a', 10));
      expect((await nextVisit().library.unfinished('classic'))?.id).toBe('run');
    });

    it('leaves it in its place in the list when it is only looked at', async () => {
      await tab.save(runSave('later'));
      await nextVisit().save(more('b', 10));
      expect(await tab.ids()).toEqual(['later', 'run']);
    });

    it('offers it although another run with its key has closed since', async () => {
      await nextVisit().save(runSave('other'));
      expect((await tab.library.unfinished('classic'))?.id).toBe('run');
    });

    it('deletes a run that grows too long, and says why', async () => {
      expect(await tab.save(more('a', MAX_TICKS + 1))).toBe('refused');
      expect(tab.saver.refusal()).toEqual({
        id: 'run',
        problem: { code: 'tooManyTicks', limit: MAX_TICKS },
      });
      expect(await tab.ids()).toEqual([]);
    });
  });

  it('takes in the pending saves of a tab that closed, in their order, and removes them', async () => {
    await tab.saver.flush();
    tab.pending.persist(runSave('run', { branch: 'z', isOpen: true }));
    tab.pending.persist(
      runSave('run', { branch: 'b', after: { branch: 'z', ticks: 10 }, ticks: 15 }),
    );
    expect(await inputsOf('run')).toEqual(['z 0', 'z 5', 'b 10']);
    expect(tab.pending.storedKeys()).toEqual([]);
  });

  it('keeps a pending save that was made while the one before it was being stored', async () => {
    await tab.saver.flush();
    const storing = tab.save(runSave('run', { isOpen: true }));
    await Promise.resolve();
    await Promise.resolve();
    tab.pending.persist(runSave('run', { ticks: 20 }));
    await storing;
    expect((await nextVisit().run('run'))!.ticks).toBe(20);
  });

  it('puts each run after the one before, whatever the clock says', async () => {
    const now = spyOn(Date, 'now').and.returnValue(9_000_000);
    await tab.save(runSave('fast clock', { isOpen: true }));
    now.and.returnValue(5_000_000);
    await tab.save(runSave('right clock', { isOpen: true }));
    expect(await tab.ids()).toEqual(['right clock', 'fast clock']);
    expect((await tab.library.unfinished('classic'))?.id).toBe('right clock');
  });

  it('keeps the latest runs, and older ones that are on a top ten, pinned, on offer or being raced', async () => {
    for (const id of ['plain', 'ranked', 'pinned']) await tab.save(runSave(id));
    for (const id of ['passed over', 'offered'])
      await tab.save(runSave(id, { resumeKey: 'siege', isOpen: true }));
    await tab.save(runSave('ghost'));
    const raceKey = withGhostId('race', fingerprintOf((await tab.run('ghost'))!.code));
    await tab.save(runSave('race', { resumeKey: raceKey, isOpen: true }));
    await tab.editor.pin((await tab.run('pinned'))!);
    tab.leaderboard.record('classic-normal', { id: 'ranked', points: 1 });
    const later = range(LATEST_KEPT).map((n) => `run ${n}`);
    for (const id of later) await tab.save(runSave(id));
    expect(await nextVisit().ids()).toEqual([
      ...later.toReversed(),
      'race',
      'ghost',
      'offered',
      'pinned',
      'ranked',
    ]);
  });

  describe('when IndexedDB fails', () => {
    let faults: ReturnType<typeof faultyDatabase>;

    beforeEach(async () => {
      await tab.save(runSave('old', { isOpen: true }));
      faults = faultyDatabase();
    });

    it('opens a connection again that the browser has closed', async () => {
      await tab.ids();
      (
        (IDBDatabase.prototype.transaction as jasmine.Spy).calls.mostRecent().object as IDBDatabase
      ).close();
      expect(await tab.save(runSave('new'))).toBe('stored');
      expect(await tab.ids()).toEqual(['new', 'old']);
    });

    it('keeps a finished run pending over a visit, lists it, and says that the list is incomplete', async () => {
      faults.isDown = true;
      expect(await tab.save(runSave('new'))).toBe('pending');
      closeRunsTabs();
      const { library } = nextVisit();
      expect(await library.latest(9)).toEqual({
        data: [jasmine.objectContaining({ id: 'new' })],
        problem: 'failed',
      });
      expect((await library.all()).isComplete).toBeFalse();

      faults.isDown = false;
      expect(await nextVisit().ids()).toEqual(['new', 'old']);
      expect(tab.pending.storedKeys()).toEqual([]);
    });

    it('keeps the flag of a run that it cannot read', async () => {
      tab.flags.set({ resumeKey: 'classic', isOpen: true });
      faults.isDown = true;
      expect(await tab.library.unfinished('classic')).toBeUndefined();
      expect(tab.flags.mayHaveRun('classic')).toBeTrue();
    });

    it('resumes from the stored run and its pending end while the site is full, and warns', async () => {
      faults.isFull = true;
      await tab.save(
        runSave('old', { after: { branch: 'old', ticks: 10 }, ticks: 20, isOpen: true }),
      );
      expect(tab.warnings()).toEqual(['siteFull']);
      const visit = nextVisit();
      expect((await visit.library.unfinished('classic'))?.replay.log.ticks).toEqual([0, 5, 10, 15]);
      expect(visit.warnings()).toEqual(['siteFull']);
    });

    it('warns of a run that is only in memory, and stores it unasked once it can', async () => {
      const timers = spyOn(window, 'setTimeout').and.callThrough();
      faults.isDown = true;
      storage.fill();
      await tab.save(runSave('new'));
      expect(tab.warnings()).toContain('runNotKept');

      faults.isDown = false;
      const [retry] = timers.calls.allArgs().findLast(([, ms]) => ms === RETRY_MS)!;
      (retry as () => void)();
      await until(() => tab.pending.held.length === 0);
      await until(() => !tab.warnings().includes('runNotKept'));
      expect(await nextVisit().ids()).toEqual(['new', 'old']);
    });

    it('leaves most of localStorage to the scores', () => {
      expect(
        tab.pending.persist(runSave('huge', { address: 'x'.repeat(MAX_PENDING_LENGTH) })),
      ).toBeFalse();
      expect(tab.pending.storedKeys()).toEqual([]);
    });
  });

  it('gives up on a database that is slow to open, and uses it when it answers after all', async () => {
    await tab.save(runSave('old'));
    const timers = spyOn(window, 'setTimeout').and.callThrough();
    const { library } = nextVisit();
    const reading = library.latest(9);
    while (!timers.calls.allArgs().some(([, ms]) => ms === OPEN_LIMIT_MS)) await Promise.resolve();
    (timers.calls.allArgs().find(([, ms]) => ms === OPEN_LIMIT_MS)![0] as () => void)();
    expect(await reading).toEqual({ data: [], problem: 'failed' });

    await until(library.revision);
    expect((await library.latest(9)).data.length).toBe(1);
  });

  it('keeps the latest runs as pending saves where IndexedDB is blocked', async () => {
    spyOn(IDBFactory.prototype, 'open').and.throwError(new DOMException('No', 'SecurityError'));
    const visit = nextVisit();
    const ids = range(LATEST_KEPT + 2).map(String);
    for (const id of ids) await visit.save(runSave(id));
    expect(await nextVisit().ids()).toEqual(ids.slice(2).reverse());
    expect((await visit.library.all()).isComplete).toBeTrue();
  });
});
