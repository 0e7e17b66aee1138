/** Breaker on the page. */
import { defineMode } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import { synthwave } from '@app/stage/worlds/synthwave';
import type { BreakerCause, BreakerTypes } from '@games/breaker/model';
import { SPARE_BONUS } from '@games/breaker/progress';
import { BREAKER_CONTROLS, BREAKER_KEYS } from './breaker-controls';
import { CLANG, SHATTER } from './breaker-sounds';
import { BreakerStage } from './breaker-stage';

const CAUSES: Readonly<Record<BreakerCause, string>> = {
  cleared: $localize`You cleared every level, and each spare ball added ${SPARE_BONUS}:points:.`,
  outOfBalls: $localize`You lost your last ball.`,
};

export const breaker = defineMode({
  params: {},
  keys: BREAKER_KEYS,
  screen: (): Screen<BreakerTypes> => ({
    world: synthwave,
    title: $localize`Breaker`,
    goal: $localize`Clear five walls of bricks. Aim with the ends of the paddle, and catch the gifts that you like.`,
    settings: {},
    createWorker: () =>
      new Worker(new URL('../../../worker/breaker.worker', import.meta.url), { type: 'module' }),
    stage: BreakerStage,
    controls: BREAKER_CONTROLS,
    scoring: { kind: 'topTen', board: 'breaker' },
    mood: 'bouncy',
    cues: {
      launched: 'bounce',
      paddleHit: 'bounce',
      wallHit: 'tap',
      ballStuck: 'bump',
      brickHit: { cue: 'bump', sound: CLANG },
      brickBroken: { cue: 'smash', sound: SHATTER },
      giftCaught: 'bonus',
      giftsToggled: 'tap',
      allBallsLost: 'crash',
      levelCleared: 'level',
    },
    explain: ({ cause }) => CAUSES[cause],
  }),
});
