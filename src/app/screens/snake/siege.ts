/** Siege: five levels of falling bricks, in which a crash only stops the snake. */
import type { KeyAction } from '@app/game/control';
import { defineMode } from '@app/game/mode';
import { desert } from '@app/stage/worlds/desert';
import { SIEGE } from '@games/snake/presets';
import { STEERING_KEYS } from '../steering';
import { bricksUi } from './mechanics/bricks';
import { growthUi } from './mechanics/growth';
import { levelsUi } from './mechanics/levels';
import { stoppingUi } from './mechanics/stopping';
import { wrappingUi } from './mechanics/wrapping';
import { SiegeStage } from './siege-stage';
import { LOST, WON } from './siege-status';
import { snakeScreen, snakeSteering } from './snake-screen';

const NEXT_LEVEL: KeyAction = {
  id: 'siege.next',
  label: $localize`Next level of Siege`,
  keys: ['KeyN'],
};

const steering = snakeSteering(SIEGE);

export const siege = defineMode({
  params: {},
  keys: { ...STEERING_KEYS, actions: [...STEERING_KEYS.actions, NEXT_LEVEL] },
  screen: () =>
    snakeScreen(SIEGE, {
      world: desert,
      title: $localize`Siege`,
      goal: $localize`Grow to the target length, then box yourself in to win. Edges wrap, bricks keep landing, and a crash only stops you.`,
      scoring: { kind: 'topTen', board: 'siege' },
      mechanics: [wrappingUi, growthUi, bricksUi, stoppingUi, levelsUi],
      stage: SiegeStage,
      controls: {
        ...steering,
        hints: [...steering.hints, { label: $localize`Next level`, sets: [[NEXT_LEVEL]] }],
        list: [...steering.list, { action: NEXT_LEVEL, pad: ['a'], input: { type: 'nextLevel' } }],
      },
      words: { won: WON, lost: LOST },
      autopilot: undefined,
    }),
});
