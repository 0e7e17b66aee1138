import { keysOf, type Bindings } from '@app/game/control';
import { conflictsFor, joinGroups } from '@app/game/key-conflicts';
import { boardCornerAt, CROWD_KEYS, KEY_SETS } from './crowd-steering';
import { STEERING_KEYS } from './steering';

const GROUPS = joinGroups([STEERING_KEYS, CROWD_KEYS]);

const setsUnder = (bindings: Bindings) =>
  KEY_SETS.map((set) =>
    set
      .flatMap((action) => keysOf(bindings, action))
      .join(' ')
      .replace(/Key/g, ''),
  );

const clashes = (bindings: Bindings, set: number, code: string) =>
  conflictsFor(GROUPS, bindings, { action: KEY_SETS[set]![0]!, index: 0 }, code).map(
    ({ action }) => action.id,
  );

describe('steering for three or four', () => {
  it('has two more sets of keys that a laptop has', () => {
    expect(setsUnder({}).slice(2)).toEqual(['I J K L', 'T F G H']);
  });

  it('moves a set aside whose keys the first players were given', () => {
    const ijkl = Object.fromEntries(KEY_SETS[0]!.map(({ id }, way) => [id, [`Key${'IJKL'[way]}`]]));
    expect(setsUnder(ijkl).slice(2)).toEqual(['W A S D', 'T F G H']);
    expect(setsUnder({ mute: ['KeyH'] })[3]).toBe('Numpad8 Numpad4 Numpad5 Numpad6');
  });

  it('leaves the first players free to take those keys, unless they were chosen', () => {
    expect(clashes({}, 0, 'KeyJ')).toEqual([]);
    expect(clashes({ 'steer.3.left': ['KeyU'] }, 0, 'KeyU')).toEqual(['steer.3.left']);
  });

  it('lets players 3 and 4 take no key that is in use', () => {
    expect(['KeyA', 'KeyF', 'KeyP'].flatMap((code) => clashes({}, 2, code))).toEqual([
      'steer.1.left',
      'steer.4.left',
      'pause',
    ]);
  });

  it('gives a finger to the corner of the board that it is seen in', () => {
    const places = [
      [0, 0],
      [1, 1],
      [1, 0],
      [0, 1],
    ].map(([x = 0, y = 0]) => ({ x, y }));
    expect(places.map((place) => boardCornerAt(place, false))).toEqual([0, 1, 2, 3]);
    expect(places.map((place) => boardCornerAt(place, true))).toEqual([2, 3, 1, 0]);
  });
});
