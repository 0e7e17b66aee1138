import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { FileError } from '../files/file-problem';
import { levelOf } from '../levels/saved-level';
import { SavedLevelsService } from '../levels/saved-levels.service';
import { levelsSection } from './levels-section';

const named = (name: string) => drawnLevel('1.*\n...\n...', `name: ${name}`);

function browserWith(names: Record<string, string>) {
  const levels = new FakeStorage().openTab(SavedLevelsService).get(SavedLevelsService);
  for (const [id, name] of Object.entries(names)) levels.save(id, named(name));
  const section = levelsSection(levels);
  return {
    levels,
    section,
    backup: async () => JSON.parse(JSON.stringify((await section.read()).data)),
    names: () =>
      levels
        .all()
        .map((saved) => levelOf(saved).name)
        .sort(),
  };
}

describe('levels in a backup', () => {
  it('are added where they are missing, once, and overwrite none', async () => {
    const backup = await browserWith({ a: 'Same', b: 'Earlier', c: 'New' }).backup();
    const { section, names } = browserWith({ z: 'Same', b: 'Later' });
    expect(await section.check(backup).countNew()).toBe(2);
    const change = await section.check(backup).restore();
    await section.check(backup).restore();
    expect(names()).toEqual(['Earlier', 'Later', 'New', 'Same']);
    await change.undo();
    expect(names()).toEqual(['Later', 'Same']);
  });

  it('leave a second version alone once that has been edited too', async () => {
    const backup = await browserWith({ b: 'Earlier' }).backup();
    const { levels, section, names } = browserWith({ b: 'Later' });
    await section.check(backup).restore();
    levels.save(levels.all().find(({ id }) => id !== 'b')!.id, named('Edited'));
    await section.check(backup).restore();
    expect(names()).toEqual(['Edited', 'Later']);
  });

  it('are refused if one does not read', () => {
    const { section } = browserWith({});
    expect(() => section.check([{ id: 'a', text: 'snake-level 1', changed: 1 }])).toThrowMatching(
      (error: FileError) => JSON.stringify(error.problem).includes('levels.0.text'),
    );
  });
});
