import { CLASSIC, COINS, RETRO, SIEGE } from '../presets';
import { whyNoAutopilot } from './limits';

describe('whyNoAutopilot', () => {
  it('has nothing against Classic, Retro and Coins', () => {
    expect([CLASSIC, RETRO, COINS].map(whyNoAutopilot)).toEqual([null, null, null]);
  });

  it('names every setting that is in the way', () => {
    expect(whyNoAutopilot(SIEGE)).toBe('The autopilot cannot play with growth above 1 or bricks.');
    expect(
      whyNoAutopilot({ ...CLASSIC, opponents: 1, maze: 'box', portals: true, poison: true }),
    ).toBe('The autopilot cannot play with other snakes, a maze, portals or poison.');
  });
});
