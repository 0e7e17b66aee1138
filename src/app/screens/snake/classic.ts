/** Classic: one snake, one food, four speeds. */
import { defineMode } from '@app/game/mode';
import { choiceParam } from '@app/shared/address/param';
import { CLASSIC, CLASSIC_TICKS } from '@games/snake/presets';
import { STEERING_KEYS } from '../steering';
import { snakeScreen } from './snake-screen';
import { CLASSIC_SPEEDS } from './speeds';

export const classic = defineMode({
  params: { speed: choiceParam(['slow', 'normal', 'fast', 'insane'], 'normal') },
  speedLabels: CLASSIC_SPEEDS,
  keys: STEERING_KEYS,
  screen: ({ speed }) =>
    snakeScreen(
      { ...CLASSIC, tick: CLASSIC_TICKS[speed] },
      {
        title: 'Classic',
        goal: 'Eat to grow, and keep clear of the walls and yourself. Steer any way to start.',
        scoring: { kind: 'topTen', board: `classic-${speed}` },
      },
    ),
});
