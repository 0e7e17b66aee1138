/** Retro: plain tiles, and it starts by itself. */
import { defineMode } from '@app/game/mode';
import { pixels } from '@app/stage/worlds/pixels';
import { RETRO } from '@games/snake/presets';
import { STEERING_KEYS } from '../steering';
import { RetroStage } from './retro-stage';
import { snakeScreen } from './snake-screen';

const START_DELAY_MS = 2000;

export const retro = defineMode({
  params: {},
  keys: STEERING_KEYS,
  screen: () =>
    snakeScreen(RETRO, {
      world: pixels,
      title: $localize`Retro`,
      goal: $localize`Eat the red squares and hit nothing. Be ready: it starts by itself in two seconds.`,
      scoring: { kind: 'topTen', board: 'retro' },
      stage: RetroStage,
      autoStartMs: START_DELAY_MS,
    }),
});
