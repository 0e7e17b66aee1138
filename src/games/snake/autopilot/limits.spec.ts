import { defineMechanic } from '../core/mechanic';
import { flag } from '../core/setting';
import { MECHANICS } from '../mechanics/all-mechanics';
import { CLASSIC, COINS, RETRO, SIEGE } from '../presets';
import type { SnakeSettings } from '../settings';
import { whyNoAutopilot } from './limits';

const why = (settings: SnakeSettings) => whyNoAutopilot(settings, MECHANICS);

describe('whyNoAutopilot', () => {
  it('has nothing against Classic, Retro and Coins', () => {
    expect([CLASSIC, RETRO, COINS].map(why)).toEqual([null, null, null]);
  });

  it('names every setting that is in the way', () => {
    expect(why(SIEGE)?.settingNames).toEqual(['growth', 'bricks', 'levels']);
    expect(why({ ...CLASSIC, opponents: 1, maze: 'box', portals: true, poison: true })).toEqual({
      code: 'autopilotCannotPlay',
      hasRivals: true,
      settingNames: ['maze', 'portals', 'poison'],
    });
  });

  it('refuses a mechanic that says nothing about it', () => {
    const settings = { ...CLASSIC, fog: true };
    const fog = defineMechanic({ setting: flag('fog') });
    expect(whyNoAutopilot(settings, [fog])?.settingNames).toEqual(['fog']);
  });
});
