/** Classic: one snake, one food, four speeds. */
import { defineMode } from '@app/game/mode';
import { choiceParam } from '@app/shared/address/param';
import { CLASSIC, CLASSIC_TICKS } from '@games/snake/presets';
import { speedOptions } from '../speed-options';
import { STEERING_KEYS } from '../steering';
import { snakeScreen } from './snake-screen';
import { CLASSIC_SPEEDS } from './speeds';

export const CLASSIC_SPEED_OPTIONS = speedOptions(CLASSIC_SPEEDS, {
  slow: 'snail',
  normal: 'snake',
  fast: 'rabbit',
  insane: 'rocket',
});

export const classic = defineMode({
  params: { speed: choiceParam(['slow', 'normal', 'fast', 'insane'], 'normal') },
  speeds: CLASSIC_SPEED_OPTIONS,
  keys: STEERING_KEYS,
  screen: ({ speed }) =>
    snakeScreen(
      { ...CLASSIC, tick: CLASSIC_TICKS[speed] },
      {
        title: $localize`Classic`,
        goal: $localize`Eat to grow. Don’t hit the walls or yourself.`,
        scoring: { kind: 'topTen', board: `classic-${speed}` },
      },
    ),
});
