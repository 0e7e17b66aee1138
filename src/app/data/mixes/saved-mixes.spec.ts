import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import fc from 'fast-check';
import * as v from 'valibot';
import { mergeMixes, mixesSchema, revertMixes } from './saved-mixes';
import { SavedMixesService } from './saved-mixes.service';

const mix = (name: string, width: number) => ({ name, query: { width: String(width) } });

describe('saved mixes', () => {
  function open(storage = new FakeStorage()) {
    const mixes = storage.openTab(SavedMixesService).get(SavedMixesService);
    for (const each of [mix('A b', 1), mix('C', 2)]) mixes.save(each);
    return mixes;
  }

  it('replace the one whose name looks the same, until that is undone', () => {
    const mixes = open();
    const change = mixes.save(mix('A  b', 3));
    mixes.save(mix('D', 4));
    expect(mixes.stored.saved()).toEqual([mix('A  b', 3), mix('C', 2), mix('D', 4)]);
    expect(change.undo()).toBeTrue();
    expect(mixes.stored.saved()).toEqual([mix('A b', 1), mix('C', 2), mix('D', 4)]);
  });

  it('put a deleted one back in its place', () => {
    const mixes = open();
    void mixes.remove(mix('A b', 1)).undo();
    expect(mixes.stored.saved()).toEqual([mix('A b', 1), mix('C', 2)]);
  });

  it('say which of them are not stored', () => {
    const storage = new FakeStorage();
    const mixes = open(storage);
    storage.fill();
    expect(mixes.save(mix('D', 4)).isSaved).toBeFalse();
    expect(mixes.stored.value().map((each) => mixes.isSaved(each))).toEqual([true, true, false]);
  });

  it('number different mixes that were stored or backed up under one name', () => {
    const numbered = [mix('A', 1), mix('A (2)', 2)];
    expect(v.parse(mixesSchema, [mix('A', 1), mix('A', 2), mix('A', 1)])).toEqual(numbered);
    expect(mergeMixes([mix('A', 1)], [mix('A', 2)])).toEqual(numbered);
  });

  it('take any backup once, under distinct names, and can give it up again', () => {
    const names = fc.constantFrom('A', 'A (2)', 'A (3)', 'B');
    const lists = fc.array(fc.tuple(names, fc.nat(3)), { maxLength: 6 }).map((pairs) =>
      v.parse(
        mixesSchema,
        pairs.map(([name, width]) => mix(name, width)),
      ),
    );
    const property = fc.property(lists, lists, (here, backup) => {
      const once = mergeMixes(here, backup);
      expect(new Set(once.map(({ name }) => name)).size).toBe(once.length);
      expect(mergeMixes(once, backup)).toEqual(once);
      expect(revertMixes(once, here, once)).toEqual(here);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});
