import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { LATEST_KEPT } from './retention';
import { closeRunsTabs, faultyDatabase, openRunsTab, runSave } from './testing/runs';

describe('changing the kept runs', () => {
  let storage: FakeStorage;
  let tab: ReturnType<typeof openRunsTab>;

  const nextVisit = () => openRunsTab(storage);

  beforeEach(() => {
    storage = new FakeStorage();
    tab = openRunsTab(storage);
  });

  afterEach(closeRunsTabs);

  /** The runs of another browser. */
  async function backupOf(...saves: ReturnType<typeof runSave>[]) {
    const there = openRunsTab(new FakeStorage());
    for (const save of saves) await there.save(save);
    return (await there.library.all()).data;
  }

  for (const place of ['stored', 'pending']) {
    it(`brings back a deleted run that was ${place}, still on offer`, async () => {
      faultyDatabase().isFull = place === 'pending';
      await tab.save(runSave('run', { isOpen: true }));
      const change = (await tab.editor.remove('run'))!;
      expect(await nextVisit().ids()).toEqual([]);
      expect(await change.undo()).toBeTrue();
      expect((await nextVisit().library.unfinished('classic'))?.id).toBe('run');
    });
  }

  it('says so when it cannot pin or delete', async () => {
    await tab.save(runSave('run'));
    const run = (await tab.run('run'))!;
    faultyDatabase().isDown = true;
    expect([await tab.editor.pin(run), await tab.editor.remove('run')]).toEqual([false, null]);
  });

  it('puts a run that was given up on offer again, under a key', async () => {
    await tab.save(runSave('given up'));
    await tab.save(runSave('later', { resumeKey: 'play', isOpen: true }));
    await tab.editor.reopen((await tab.library.kept('given up')).data!, 'play');
    const saved = await nextVisit().library.unfinished('play');
    expect([saved?.id, saved?.replay.log.ticks]).toEqual(['given up', [0, 5]]);
  });

  describe('by a restore', () => {
    it('brings back a paused game, which can be played on', async () => {
      await tab.editor.restore(await backupOf(runSave('paused', { isOpen: true })));
      expect(tab.flags.mayHaveRun('classic')).toBeTrue();
      const { branch } = (await tab.library.unfinished('classic'))!;
      expect(
        await tab.save(runSave('paused', { branch: 'b', after: { branch, ticks: 10 }, ticks: 20 })),
      ).toBe('stored');
    });

    it('counts what is new, takes the copy that got further, and is undone', async () => {
      await tab.save(runSave('behind'));
      await tab.save(runSave('ahead', { ticks: 30 }));
      const backup = await backupOf(
        ...['behind', 'ahead', 'new'].map((id) => runSave(id, { ticks: 20 })),
      );
      const lengths = () =>
        Promise.all(['behind', 'ahead', 'new'].map(async (id) => (await tab.run(id))?.ticks));

      expect(await tab.editor.countNew(backup)).toBe(2);
      const change = await tab.editor.restore(backup);
      expect([change.isSaved, await lengths(), await tab.editor.countNew(backup)]).toEqual([
        true,
        [20, 30, 20],
        0,
      ]);
      expect([await change.undo(), await lengths()]).toEqual([true, [10, 30, undefined]]);
    });

    it('is not undone for a run that has been played on since', async () => {
      const change = await tab.editor.restore(await backupOf(runSave('paused', { isOpen: true })));
      await tab.save(runSave('paused', { branch: 'b', ticks: 20 }));
      await change.undo();
      expect((await tab.run('paused'))?.ticks).toBe(20);
    });

    it('says so when the runs do not fit', async () => {
      const backup = await backupOf(runSave('run'));
      faultyDatabase().isFull = true;
      expect((await tab.editor.restore(backup)).isSaved).toBeFalse();
      expect(tab.warnings()).toEqual(['siteFull']);
    });

    it('of runs dated tomorrow deletes no run, then or after the next game', async () => {
      await tab.save(runSave('before'));
      const [run] = await backupOf(runSave('run', { playedAt: Date.now() + 86_400_000 }));
      const change = await tab.editor.restore(
        range(LATEST_KEPT + 10).map((n) => ({ ...run!, id: String(n) })),
      );
      await tab.save(runSave('after'));
      const ids = await tab.ids();
      expect([ids[0], ids.length]).toEqual(['after', LATEST_KEPT + 12]);
      await change.undo();
      expect(await tab.ids()).toEqual(['after', 'before']);
    });
  });
});
