import { activeIn } from '@games/snake/core/mechanic';
import type { SnakeTypes } from '@games/snake/core/state';
import { MECHANICS } from '@games/snake/mechanics/all-mechanics';
import type { Screen } from '@app/game/screen';
import { classic } from './classic';
import { coins } from './coins';
import { mechanicsOf } from './mechanics/in-play';
import { retro } from './retro';
import { siege } from './siege';

describe('a named mode of Snake', () => {
  for (const [name, mode] of Object.entries({ classic, retro, coins, siege })) {
    it(`lists just the mechanics that its settings turn on: ${name}`, () => {
      const screen = mode.open({}).screen as Screen<SnakeTypes>;
      expect(mechanicsOf(screen).map(({ rules }) => rules)).toEqual(
        activeIn(screen.settings, MECHANICS),
      );
    });
  }
});
