import { SetAsideService } from '@app/shared/storage/set-aside.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { copyName, nameFromFile } from './level-names';
import { levelOf } from './saved-level';
import { SavedLevelsService } from './saved-levels.service';

const named = (name: string) => ({ ...drawnLevel('1.*\n...\n...'), name });
const namesIn = (levels: SavedLevelsService) =>
  levels
    .all()
    .map((saved) => levelOf(saved).name)
    .sort();

describe('the saved levels', () => {
  let storage: FakeStorage;
  const openTab = () => storage.openTab(SavedLevelsService).get(SavedLevelsService);

  beforeEach(() => (storage = new FakeStorage()));

  it('are read as version 1 stored them', () => {
    const text = 'snake-level 1\nname: Old\nmap:\n1.*\n...\n...\n';
    storage.items.set('snake-arcade.v1.level.a', JSON.stringify({ text, changed: 5 }));
    expect(openTab().all()).toEqual([{ id: 'a', text, changed: 5 }]);
  });

  it('follow what another tab adds and deletes, and a deletion can be undone', () => {
    const [here, there] = [openTab(), openTab()];
    here.save('a', named('A'));
    there.save('b', named('B'));
    storage.settle();
    const deletion = here.remove('b');
    storage.settle();
    expect(namesIn(there)).toEqual(['A']);
    expect(deletion.undo()).toBeTrue();
    storage.settle();
    expect([here, there, openTab()].map(namesIn).join(' ')).toBe('A,B A,B A,B');
  });

  it('take the same level in only once', () => {
    const levels = openTab();
    expect(levels.adopt(named('A'))).toBe(levels.adopt(named('A')));
    levels.adopt(named('B'));
    expect(namesIn(levels)).toEqual(['A', 'B']);
  });

  it('set a damaged one aside, and keep the rest', () => {
    openTab().save('a', named('A'));
    const damaged = '{"text":"snake-level 1","changed":5}';
    storage.items.set('snake-arcade.v1.level.b', damaged);
    const tab = storage.openTab(SavedLevelsService);
    expect(namesIn(tab.get(SavedLevelsService))).toEqual(['A']);
    expect(
      tab
        .get(SetAsideService)
        .copies()
        .map(({ text }) => text),
    ).toEqual([damaged]);
  });
});

describe('a made-up name', () => {
  it('of a copy takes the first free number, and fits', () => {
    expect(copyName('Maze (2)', ['Maze', 'Maze (2)'])).toBe('Maze (3)');
    expect(copyName(`a${'🐍'.repeat(19)}`, [])).toBe(`a${'🐍'.repeat(17)} (2)`);
  });

  it('from a file is one line without the extension', () => {
    expect(nameFromFile('level\n01.v2.gnl')).toBe('level 01.v2');
  });
});
