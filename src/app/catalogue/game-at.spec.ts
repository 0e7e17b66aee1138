import { CLASSIC } from '@games/snake/presets';
import { gameAt, hasSettingsOf } from './game-at';

describe('a run whose settings are not those of its mode', () => {
  const settings = { ...CLASSIC, width: 30 };
  const under = (version: number) => ({ game: 'snake', version });
  const classic = async () => (await gameAt({ mode: 'classic', query: {} })).screen;

  it('is not excused by earlier rules alone', async () => {
    const screen = await classic();
    expect(() => hasSettingsOf(screen, settings, under(1))).toThrow();
  });

  it('is excused only if it is from before the mode’s settings changed', async () => {
    const screen = { ...(await classic()), settingsSince: 2 };
    expect(hasSettingsOf(screen, settings, under(1))).toBeFalse();
    expect(() => hasSettingsOf(screen, settings, under(2))).toThrow();
  });
});
