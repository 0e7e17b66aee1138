import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { range } from '@engine/lists';
import { openDB } from 'idb';
import { fingerprintOf, seriesOf } from './kept-run';
import { closeRunsTabs, faultyDatabase, openRunsTab, runSave } from './testing/runs';

describe('the library of runs', () => {
  let storage: FakeStorage;
  let tab: ReturnType<typeof openRunsTab>;

  const nextVisit = () => openRunsTab(storage);

  beforeEach(() => {
    storage = new FakeStorage();
    tab = openRunsTab(storage);
  });

  afterEach(closeRunsTabs);

  it('gives a page of runs, and reads no others', async () => {
    for (const id of range(9).map(String)) await tab.save(runSave(id));
    const rowsRead = spyOnProperty(IDBCursorWithValue.prototype, 'value').and.callThrough();
    expect((await tab.library.latest(3, 4)).data.map(({ id }) => id)).toEqual(['4', '3', '2']);
    expect(rowsRead).toHaveBeenCalledTimes(3);
  });

  it('gives the same pages while some runs are pending', async () => {
    for (const id of ['a', 'b', 'c']) await tab.save(runSave(id));
    faultyDatabase().isFull = true;
    await tab.save(runSave('d'));
    const pages = await Promise.all([0, 2].map((skipped) => tab.library.latest(2, skipped)));
    expect(pages.map(({ data }) => data.map(({ id }) => id).join(''))).toEqual(['dc', 'ba']);
  });

  it('has a series for each top ten and for each mix', async () => {
    const mix = (query: string) => ({ title: 'Custom', board: null, address: `custom?${query}` });
    await tab.save(runSave('rooms', mix('maze=rooms')));
    await tab.save(runSave('classic'));
    await tab.save(runSave('wide', mix('width=40')));
    await tab.save(runSave('rooms again', mix('maze=rooms')));
    const { data: latest } = await tab.library.latestOfEachSeries();
    expect(latest.map(({ id }) => id)).toEqual(['rooms again', 'wide', 'classic']);
    const { data } = await tab.library.latestIn(seriesOf(latest[0]!), 9);
    expect(data.map(({ id }) => id)).toEqual(['rooms again', 'rooms']);
  });

  it('joins a series with the runs that earlier releases indexed by their titles', async () => {
    const address = 'custom?maze=rooms';
    const earlier = [
      { id: 'oldest', title: 'Custom', address },
      { id: 'older', title: 'Maze', address },
      { id: 'other', title: 'Maze', address: `${address}&width=40` },
      { id: 'yesterday', title: 'Daily challenge', address: '' },
    ];
    for (const run of earlier) await tab.save(runSave(run.id, { ...run, board: null }));
    const database = await openDB(storage.runDatabase);
    for (const { id, title, address } of earlier) {
      const row = await database.get('runs', id);
      await database.put('runs', { ...row, series: `${title} ${address}` });
    }
    database.close();
    await tab.save(runSave('today', { title: 'Daily challenge', board: null, address: '' }));
    await tab.save(runSave('new', { title: 'custom', board: null, address }));

    const { data: latest } = await tab.library.latestOfEachSeries();
    const idsIn = async (index: number, count: number) =>
      (await tab.library.latestIn(seriesOf(latest[index]!), count)).data.map(({ id }) => id);
    expect(latest.map(({ id }) => id)).toEqual(['new', 'today', 'other']);
    expect(await idsIn(0, 9)).toEqual(['new', 'older', 'oldest']);
    expect(await idsIn(0, 2)).toEqual(['new', 'older']);
    expect(await idsIn(1, 9)).toEqual(['today', 'yesterday']);
  });

  it('knows a run by its code', async () => {
    for (const id of ['a', 'b']) await tab.save(runSave(id));
    expect((await tab.library.withFingerprint(fingerprintOf((await tab.run('a'))!.code)))?.id).toBe(
      'a',
    );
  });

  it('gives scores that were recovered from a damaged value their runs back', async () => {
    for (const [id, score] of [
      ['first', 4],
      ['best', 9],
      ['second', 4],
    ] as const) {
      await tab.save(runSave(id, { score }));
      tab.leaderboard.record('classic-normal', { id, points: score });
    }
    const key = 'snake-arcade.v1.scores.classic-normal';
    storage.items.set(key, storage.items.get(key)!.split('"entries"')[0]!);

    const entries = nextVisit().leaderboard.entries('classic-normal');
    expect(entries().map(({ id }) => id)).not.toContain('best');
    await until(() => entries()[0]!.id === 'best');
    expect(entries().map(({ id }) => id)).toEqual(['best', 'first', 'second']);
  });
});
