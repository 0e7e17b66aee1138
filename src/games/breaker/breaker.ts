/** Breaker, the game of paddle, ball and bricks: how it starts, and the steps of its tick. */
import * as v from 'valibot';
import type { Game, Outcome } from '@engine/game';
import { applyRules } from '@engine/pipeline';
import { stream } from '@engine/random';
import { wholeNumber } from '@engine/schemas';
import { applyInputs, beginsPlay, enqueueInput } from './controls';
import { moveBalls } from './flight';
import { catchGifts, moveGifts } from './gifts';
import { ageImpacts } from './impacts';
import { levelAt } from './levels';
import { ARENA, SIDES, TICK_MS, type BreakerCause, type BreakerTypes } from './model';
import { PADDLE_WIDTH } from './paddle';
import { finishLevel, loseFallenBalls, serveBall, useSpareBall } from './progress';

const SPARE_BALLS = 5;

const AFTER_INPUTS = [
  ageImpacts,
  moveGifts,
  moveBalls,
  catchGifts,
  loseFallenBalls,
  finishLevel,
  useSpareBall,
];

const OUTCOMES: Readonly<Record<BreakerCause, Outcome<BreakerCause>>> = {
  cleared: { result: 'won', winner: 0, cause: 'cleared' },
  outOfBalls: { result: 'lost', winner: null, cause: 'outOfBalls' },
};

export const breaker: Game<BreakerTypes> = {
  id: 'breaker',
  rulesVersion: 1,
  settingsSchema: v.object({}),
  inputSchema: v.variant('type', [
    v.object({ type: v.literal('aim'), x: wholeNumber(0, ARENA.width) }),
    v.object({ type: v.picklist(['press', 'release']), side: v.picklist(SIDES) }),
    v.object({ type: v.picklist(['launch', 'toggleGifts']) }),
  ]),
  inputsOnPause: SIDES.map((side) => ({ type: 'release', side })),

  start: (_, seed) =>
    serveBall({
      level: 1,
      bricks: levelAt(1).bricks,
      paddle: { x: ARENA.width / 2, width: PADDLE_WIDTH.normal, glue: 0 },
      balls: [],
      isServing: true,
      spares: SPARE_BALLS,
      gifts: [],
      giftsOn: true,
      impacts: [],
      score: 0,
      held: [],
      random: stream(seed),
      ending: null,
    }),

  begins: (_, input) => beginsPlay(input),

  enqueue: enqueueInput,

  step: (state, inputs) =>
    applyRules([(current) => applyInputs(current, inputs), ...AFTER_INPUTS], state),

  interval: () => TICK_MS,

  status: ({ score, ending }) => ({ scores: [score], outcome: ending && OUTCOMES[ending] }),

  view: ({ level, bricks, paddle, balls, isServing, spares, gifts, giftsOn, impacts }) => ({
    level,
    bricks,
    paddle,
    balls,
    isServing,
    spares,
    gifts,
    giftsOn,
    impacts,
  }),
};
