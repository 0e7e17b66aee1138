import * as v from 'valibot';
import { DEFAULT_SETTINGS, settingsSchema } from './settings';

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

  it('do not take the Garden that earlier releases stored for everybody as a choice', () => {
    const themeOf = (boardTheme: string) => v.parse(settingsSchema, { boardTheme }).boardTheme;
    expect(['garden', 'deep-garden', 'contrast'].map(themeOf)).toEqual([
      'own',
      'deep-garden',
      'contrast',
    ]);
  });

  it('follow the browser’s language unless one of ours is chosen', () => {
    const languageOf = (language: unknown) => v.parse(settingsSchema, { language }).language;
    expect(['ar', 'xx', 7, undefined].map(languageOf)).toEqual([
      'ar',
      'browser',
      'browser',
      'browser',
    ]);
  });

  it('lose only the key bindings that are bad', () => {
    const keys = { mute: ['KeyN'], pause: 'KeyO', restart: [7], 'steer.1.up': [] };
    expect(v.parse(settingsSchema, { keys }).keys).toEqual({ mute: ['KeyN'] });
  });
});
