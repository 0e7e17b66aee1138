/** Coins: a bonus after every third coin, and keys of its own for pausing and quitting. */
import type { Control, Controls, KeyAction } from '@app/game/control';
import { GENERAL_CONTROLS } from '@app/game/general-controls';
import { defineMode } from '@app/game/mode';
import { choiceParam } from '@app/shared/address/param';
import { reef } from '@app/stage/worlds/reef';
import type { SnakeInput } from '@games/snake/core/state';
import { COINS, COINS_TICKS } from '@games/snake/presets';
import { speedOptions } from '../speed-options';
import { STEERING_KEYS } from '../steering';
import { CoinsStage } from './coins-stage';
import { bonusUi } from './mechanics/bonus';
import { snakeScreen, snakeSteering } from './snake-screen';
import { COINS_SPEEDS } from './speeds';

const PAUSE: KeyAction = {
  id: 'coins.pause',
  label: $localize`Pause Coins`,
  keys: ['Enter'],
};
const QUIT: KeyAction = { id: 'coins.quit', label: $localize`Quit Coins`, keys: ['KeyX'] };

function coinsControls(): Controls<SnakeInput> {
  const steering = snakeSteering(COINS);
  const list: Control<SnakeInput>[] = [
    ...steering.list,
    { action: PAUSE, command: 'pause', startsFirst: true },
    { action: QUIT, command: 'quit' },
  ];
  return {
    ...steering,
    list,
    whilePaused: [...list, ...GENERAL_CONTROLS],
    hints: [
      ...steering.hints,
      { label: $localize`Pause`, sets: [[PAUSE]] },
      { label: $localize`Quit`, sets: [[QUIT]] },
    ],
  };
}

export const coins = defineMode({
  params: { speed: choiceParam(['1', '2', '3'], '2') },
  speeds: speedOptions(COINS_SPEEDS, { 1: 'rabbit', 2: 'snake', 3: 'snail' }),
  keys: { ...STEERING_KEYS, actions: [...STEERING_KEYS.actions, PAUSE, QUIT] },
  screen: ({ speed }) =>
    snakeScreen(
      { ...COINS, tick: COINS_TICKS[speed] },
      {
        world: reef,
        title: $localize`Coins`,
        goal: $localize`Collect coins. Every third brings a bonus coin worth three.`,
        scoring: { kind: 'topTen', board: `coins-${speed}` },
        mechanics: [bonusUi],
        stage: CoinsStage,
        controls: coinsControls(),
        words: { again: $localize`Restart`, exit: $localize`:verb|:Exit` },
      },
    ),
});
