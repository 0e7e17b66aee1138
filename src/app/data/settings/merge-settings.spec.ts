import { joinGroups } from '@app/game/key-conflicts';
import { mergeSettings, revertSettings } from './merge-settings';
import { DEFAULT_SETTINGS, type Settings } from './settings';

describe('a backup’s settings', () => {
  const action = (id: string, key: string) => ({ id, label: id, keys: [key] });
  const groups = joinGroups([
    { title: 'One', actions: [action('up', 'W'), action('down', 'S'), action('left', 'A')] },
    { title: 'Two', actions: [action('drop', 'Space')] },
  ]);
  const withKeys = (keys: Settings['keys']) => ({ ...DEFAULT_SETTINGS, keys });
  const merged = (local: Settings['keys'], backup: Settings['keys']) =>
    mergeSettings(withKeys(local), withKeys(backup), groups).keys;

  it('give only what their owner had changed', () => {
    const here = { ...DEFAULT_SETTINGS, muted: true, speeds: { classic: 'fast' } };
    const backup = { ...DEFAULT_SETTINGS, volume: 0.2, speeds: { coins: '1' } };
    expect(mergeSettings(here, backup, groups)).toEqual({
      ...here,
      volume: 0.2,
      speeds: { classic: 'fast', coins: '1' },
    });
  });

  it('replace nothing that was chosen here', () => {
    const here = { ...DEFAULT_SETTINGS, volume: 0.9, speeds: { classic: 'fast' } };
    const backup = { ...DEFAULT_SETTINGS, volume: 0.2, speeds: { classic: 'slow' } };
    expect(mergeSettings(here, backup, groups)).toEqual(here);
  });

  it('give their language only where none was chosen', () => {
    const backup: Settings = { ...DEFAULT_SETTINGS, language: 'pl' };
    expect(mergeSettings(DEFAULT_SETTINGS, backup, groups).language).toBe('pl');
    expect(mergeSettings({ ...backup, language: 'ja' }, backup, groups).language).toBe('ja');
  });

  it('add keys for the actions that were not rebound here', () => {
    expect(merged({ up: ['I'] }, { up: ['T'], down: ['K'] })).toEqual({ up: ['I'], down: ['K'] });
  });

  it('leave out a key that is taken in the same game, or by a general action', () => {
    const local = { up: ['I'], mute: ['N'] };
    expect(merged(local, { down: ['I'], left: ['N'], drop: ['I'] })).toEqual({
      ...local,
      drop: ['I'],
    });
  });

  it('leave out a key that was free only because of one that is left out', () => {
    expect(merged({ left: ['X'] }, { up: ['X'], down: ['W'] })).toEqual({ left: ['X'] });
  });

  it('keep two keys that were swapped', () => {
    const swapped = { up: ['S'], down: ['W'] };
    expect(merged({}, swapped)).toEqual(swapped);
  });

  it('give an unknown action no key that was chosen here', () => {
    expect(merged({ up: ['I'] }, { jump: ['I'], duck: ['J'] })).toEqual({ up: ['I'], duck: ['J'] });
  });

  it('are taken back without a key that was rebound since', () => {
    const after = withKeys({ up: ['I'], down: ['K'] });
    const now = withKeys({ up: ['I'], down: ['J'], left: ['H'] });
    expect(revertSettings(now, DEFAULT_SETTINGS, after).keys).toEqual({ down: ['J'], left: ['H'] });
  });
});
