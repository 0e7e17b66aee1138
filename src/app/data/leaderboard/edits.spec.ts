import { range } from '@engine/lists';
import fc from 'fast-check';
import { encodeRecords } from '../score-file/codec';
import { readScoreFile } from '../score-file/readings';
import { cleared, replacedBy, undone, withBackup, without, withRecords, withRun } from './edits';
import { crowdedRecords, pairs, records, SEEDED, validNames } from './testing/scores';
import { applyEdit, EMPTY_TOP_TEN, type Edit } from './top-ten-state';

function after(...edits: Edit[]) {
  return edits.reduce((state, edit) => applyEdit(state, edit, 0), EMPTY_TOP_TEN).entries;
}

const run = (id: string, points: number, name = id) => withRun({ id, name, points });

describe('editing a top ten', () => {
  it('gives back any list that is exported and then imported', async () => {
    const record = fc.record({
      name: validNames,
      points: fc.oneof(fc.nat(2), fc.nat(2 ** 24 - 1)),
    });
    const property = fc.asyncProperty(
      fc.array(record, { maxLength: 10 }),
      crowdedRecords,
      async (list, old) => {
        const exported = after(withRecords(list, 'mine'));
        const file = await readScoreFile(encodeRecords(exported));
        const read = file.kind === 'whole' ? file.readings[0]!.records : [];
        expect(pairs(after(withRecords(read, 'file')))).toEqual(pairs(exported));
        expect(pairs(after(withRecords(old, 'old'), replacedBy(read, 'file')))).toEqual(
          pairs(exported),
        );
      },
    );
    await fc.assert(property, SEEDED);
  });

  it('changes nothing when a file is merged a second time', () => {
    const property = fc.property(crowdedRecords, crowdedRecords, (old, file) => {
      const once = [withRecords(old, 'old'), withRecords(file, 'first')];
      expect(after(...once, withRecords(file, 'second'))).toEqual(after(...once));
    });
    fc.assert(property, SEEDED);
  });

  it('changes nothing when a backup is merged a second time', () => {
    const boards = (side: string) =>
      fc
        .tuple(crowdedRecords, crowdedRecords)
        .map(([file, played]) => [
          withRecords(file.slice(0, 5), side),
          ...played.map(({ name, points }, index) => run(`${side}${index}`, points, name)),
        ]);
    const property = fc.property(boards('here'), boards('there'), (here, there) => {
      // The two browsers take turns in time.
      const restore = withBackup(after(...there).map((it) => ({ ...it, added: it.added + 0.5 })));
      expect(after(...here, restore, restore)).toEqual(after(...here, restore));
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it('counts two equal records of one file, but not one that is already listed', () => {
    const twins = withRecords(records(['Twin', 3], ['Twin', 3]), 'file');
    expect(after(twins)).toHaveSize(2);
    expect(after(run('Twin', 3), twins)).toHaveSize(2);
  });

  it('ranks equal scores older first, and a file’s in the file’s order', () => {
    const file = withRecords(records(['Zed', 5], ['Amy', 5], ['Top', 6]), 'file');
    const names = after(run('Old', 5), file, run('New', 5)).map(({ name }) => name);
    expect(names).toEqual(['Top', 'Old', 'Zed', 'Amy', 'New']);
  });

  it('keeps a run’s id when a file that holds its record replaces the list', () => {
    const [entry] = after(run('Al', 5), run('Bo', 4), replacedBy(records(['Bo', 4]), 'file'));
    expect(entry!.id).toBe('Bo');
  });

  it('tells equal runs of two browsers apart in a backup', () => {
    expect(after(run('here', 5, 'Al'), withBackup(after(run('there', 5, 'Al'))))).toHaveSize(2);
  });

  it('knows a backup’s run for one that already came in a score file', () => {
    const restored = after(
      withRecords(records(['Al', 5]), 'file'),
      withBackup(after(run('Al', 5))),
    );
    expect(restored.map(({ id }) => id)).toEqual(['Al']);
  });

  it('undoes any import, removal or clearing exactly', () => {
    const property = fc.property(crowdedRecords, crowdedRecords, (old, file) => {
      const start = withRecords(old, 'old');
      const edits = [
        withRecords(file, 'new'),
        replacedBy(file, 'new'),
        without('file-old-0'),
        cleared,
      ];
      for (const edit of edits) {
        const undo = undone(after(start), after(start, edit));
        expect(after(start, edit, undo).map(({ id }) => id)).toEqual(
          after(start).map(({ id }) => id),
        );
      }
    });
    fc.assert(property, SEEDED);
  });

  it('keeps a score that was made between a change and its undoing', () => {
    const start = range(3).map((index) => run(`old${index}`, index + 1));
    const undo = undone(after(...start), []);
    const names = after(...start, cleared, run('new', 9), undo).map(({ name }) => name);
    expect(names).toEqual(['new', 'old2', 'old1', 'old0']);
  });
});
