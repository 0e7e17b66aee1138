import { loadKeyGroups } from '@app/catalogue/load-key-groups';
import { GENERAL_KEYS } from '@app/game/general-controls';
import { joinGroups } from '@app/game/key-conflicts';
import { rebind } from './rebinding';

describe('rebinding a key', () => {
  const action = (id: string, ...keys: string[]) => ({ id, label: id, keys });
  const [up, down, drop, ownPause] = [
    action('up', 'KeyW', 'KeyI'),
    action('down', 'KeyS'),
    action('drop', 'Space'),
    action('own', 'Escape'),
  ];
  const mute = GENERAL_KEYS.actions.find(({ id }) => id === 'mute')!;
  const groups = joinGroups([
    { title: 'One', actions: [up] },
    { title: 'One', actions: [up, down] },
    { title: 'Two', actions: [drop, ownPause] },
  ]);
  const give = (to, code: string, index = 0, bindings = {}) =>
    rebind(groups, bindings, { action: to, index }, { code, key: '' });

  it('lists each action once, under its title', () => {
    expect(groups.slice(1)).toEqual([
      { title: 'One', actions: [up, down] },
      { title: 'Two', actions: [drop, ownPause] },
    ]);
  });

  it('changes one key of an action, and may use a key of another game', () => {
    expect(give(up, 'Space', 1)).toEqual({ bindings: { up: ['KeyW', 'Space'] } });
  });

  it('explains a conflict within a game, and offers a swap', () => {
    expect(give(up, 'KeyS')).toEqual({
      problem: 'S is already used for “down” (One).',
      swapped: { up: ['KeyS', 'KeyI'], down: ['KeyW'] },
    });
  });

  it('checks a general key against every game, and offers no swap that makes a new conflict', () => {
    expect(give(mute, 'Space').problem).toBe('Space is already used for “drop” (Two).');
    expect(give(down, 'KeyM', 0, { drop: ['KeyS'] })).toEqual({
      problem: 'M is already used for “Mute” (Every game).',
    });
  });

  it('lets a game have back a general key that it shares by design', () => {
    expect(give(ownPause, 'Escape', 0, { own: ['KeyO'] })).toEqual({
      bindings: { own: ['Escape'] },
    });
  });

  it('keeps the browser’s keys', () => {
    expect(give(up, 'ControlLeft').problem).toBe(
      'Control Left is kept for the browser. Choose another key.',
    );
  });

  describe('that goes by several names', () => {
    const [jump, wait, step] = [
      action('jump', 'KeyJ', '*'),
      action('wait', 'KeyS'),
      action('step', 'ArrowUp', 'KeyW'),
    ];
    const game = joinGroups([{ title: 'Game', actions: [jump, wait, step] }]);
    const press = (to, code: string, key: string, index = 0, bindings = {}) =>
      rebind(game, bindings, { action: to, index }, { code, key });

    it('finds the sign that it types, wherever that lies', () => {
      expect(press(wait, 'NumpadMultiply', '*')).toEqual({
        problem: 'Num * is already used for “jump” (Game).',
        swapped: { wait: ['NumpadMultiply'], jump: ['KeyJ', 'KeyS'] },
      });
      expect(press(mute, 'Backslash', '*').problem).toContain('“jump”');
    });

    it('finds the arrow that it stands in for, but only while it does', () => {
      expect(press(wait, 'Numpad8', 'ArrowUp').problem).toContain('“step”');
      expect(press(wait, 'Numpad8', '8').problem).toBeUndefined();
    });

    it('lets one action have it under two names', () => {
      expect(press(step, 'Numpad8', 'ArrowUp', 1).problem).toBeUndefined();
    });

    it('offers no swap that would put a sign against the number pad’s', () => {
      expect(press(jump, 'KeyS', 's', 1, { jump: ['NumpadMultiply', '*'] })).toEqual({
        problem: 'S is already used for “wait” (Game).',
      });
    });
  });

  it('finds no conflict among the default keys of the real games', async () => {
    const real = joinGroups(await loadKeyGroups());
    for (const { title, actions } of real) {
      const keys = actions.flatMap((each) => each.keys);
      expect(keys)
        .withContext(title)
        .toEqual([...new Set(keys)]);
    }
  });
});
