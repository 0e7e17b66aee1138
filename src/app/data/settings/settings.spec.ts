import * as v from 'valibot';
import { DEFAULT_SETTINGS, mergeSettings, settingsSchema } from './settings';

describe('stored settings', () => {
  it('fall back one field at a time', () => {
    const stored = {
      scheme: 'dark',
      boardTheme: 'plaid',
      volume: 7,
      muted: true,
      countdown: null,
      speeds: 3,
    };
    expect(v.parse(settingsSchema, stored)).toEqual({
      ...DEFAULT_SETTINGS,
      scheme: 'dark',
      muted: true,
    });
  });

  it('lose only the key bindings that are bad', () => {
    const keys = { mute: ['KeyN'], pause: 'KeyO', restart: [7], 'steer.1.up': [] };
    expect(v.parse(settingsSchema, { keys }).keys).toEqual({ mute: ['KeyN'] });
  });

  it('take from a backup only what its owner had changed', () => {
    const here = { ...DEFAULT_SETTINGS, muted: true, speeds: { classic: 'fast' } };
    const backup = { ...DEFAULT_SETTINGS, volume: 0.2, speeds: { coins: '1' } };
    expect(mergeSettings(here, backup)).toEqual({
      ...here,
      volume: 0.2,
      speeds: { classic: 'fast', coins: '1' },
    });
  });
});
