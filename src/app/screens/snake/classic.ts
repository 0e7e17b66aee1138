/** Classic: one snake, one food, four speeds. */
import { CLASSIC, CLASSIC_TICKS } from '@games/snake/presets';
import { choiceParam } from '../../address/param';
import { CLASSIC_SPEEDS } from '../../catalogue/catalogue';
import { STEERING_KEYS } from '../../input/steering';
import { defineMode } from '../../play/mode';
import { snakeScreen } from './snake-screen';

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
