import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { openDB } from 'idb';
import { jsonFixture } from '../leaderboard/testing/scores';
import { closeRunsTabs, faultyDatabase, openRunsTab } from './testing/runs';

const KEY = 'play/classic?speed=slow';

describe('what version 1 stored of runs', () => {
  let sample: {
    localStorage: Record<string, string>;
    record: { slot: string; code: string; playedAt: number };
  };
  let storage: FakeStorage;

  async function writeVersion1(...records: object[]) {
    const database = await openDB(storage.runDatabase, 1, {
      upgrade: (created) => created.createObjectStore('runs', { keyPath: 'id' }),
    });
    for (const record of records) await database.put('runs', record);
    database.close();
  }

  beforeAll(async () => (sample = await jsonFixture('stored/runs-v1.json')));
  beforeEach(() => (storage = new FakeStorage()));
  afterEach(closeRunsTabs);

  it('opens whole, and a record that cannot be read is left as it is', async () => {
    await writeVersion1(sample.record, { id: 'unknown' });
    for (const [key, text] of Object.entries(sample.localStorage)) storage.items.set(key, text);

    const tab = openRunsTab(storage);
    expect(await tab.ids()).toEqual(['noted', 'stored']);
    const { slot, ...members } = sample.record;
    expect(slot).toContain('"tick":175');
    expect(await tab.run('stored')).toEqual(
      jasmine.objectContaining({ ...members, resumeKey: KEY }),
    );
    expect((await tab.run('noted'))!.ticks).toBe(122);
    const database = await openDB(storage.runDatabase);
    expect(await database.get('runs', 'unknown')).toEqual({ id: 'unknown' });
    database.close();
  });

  it('stays as it was if the upgrade fails, and is upgraded later', async () => {
    await writeVersion1(sample.record);
    const faults = faultyDatabase();
    faults.isFull = true;
    const tab = openRunsTab(storage);
    expect((await tab.library.latest(9)).problem).not.toBeNull();
    faults.isFull = false;
    expect(await tab.ids()).toEqual(['stored']);
  });

  it('offers an unfinished run and its flag under today’s key', async () => {
    await writeVersion1({ ...sample.record, isOver: false, isOpen: true });
    storage.items.set(`snake-arcade.v1.open-run.${sample.record.slot}`, '1');
    const { library } = openRunsTab(storage);
    expect([...storage.items.keys()]).toEqual([`snake-arcade.v1.open-run.${KEY}`]);
    expect((await library.unfinished(KEY))?.id).toBe('stored');
  });

  it('does not offer one that a later run had replaced', async () => {
    const earlier = {
      id: 'earlier',
      playedAt: sample.record.playedAt - 1,
      isOver: false,
      isOpen: true,
    };
    await writeVersion1(sample.record, { ...sample.record, ...earlier });
    expect(await openRunsTab(storage).library.unfinished(KEY)).toBeUndefined();
  });

  it('offers a pending save under today’s key, with all its inputs', async () => {
    const [key, text] = Object.entries(sample.localStorage)[0]!;
    const pending = { ...JSON.parse(text), isOver: false, isOpen: true };
    storage.items.set(key, JSON.stringify(pending));
    const { kinds, ticks, picks } = pending.replay.log;
    const saved = await openRunsTab(storage).library.unfinished(KEY);
    expect(saved?.replay.log).toEqual({ distinctInputs: kinds, ticks, inputIndexes: picks });
  });

  it('gives a custom run the address of its mix', async () => {
    const goldens = await jsonFixture<Record<string, { code: string }>>('replays/golden.json');
    const { code } = goldens['custom-rivals']!;
    await writeVersion1({ ...sample.record, title: 'Custom', board: null, slot: '', code });
    expect((await openRunsTab(storage).run('stored'))!.address).toBe(
      'custom?food=3&opponents=1&players=2',
    );
  });
});
