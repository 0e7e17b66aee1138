/** Glide, the Snake with no grid: how it starts, and the steps of its tick. */
import * as v from 'valibot';
import type { Game } from '@engine/game';
import { DIRECTIONS, moved } from '@engine/geometry';
import { range } from '@engine/lists';
import { applyRules } from '@engine/pipeline';
import { wholeNumber } from '@engine/schemas';
import { ageBites, eatApple, placeApple } from './apples';
import { detectCollisions, outcomeOf } from './collisions';
import { SNAKE_WIDTH, SPEEDS, TICKS_PER_SECOND, type GlideTypes, type Snake } from './model';
import { advanceSnakes } from './movement';
import { queueTurn, applyQueuedTurns } from './steering';

const UNITS_PER_TICK = { slow: 1, normal: 2, fast: 3 } as const;
const START_XS = { 1: [275], 2: [175, 375] } as const;
const START_Y = 200;
/** From nose to tail. The spine is one width shorter. */
const START_LENGTH = 100;

/** A tick runs one substep per unit travelled, so a fast snake cannot tunnel through things. */
const SUBSTEP_RULES = [applyQueuedTurns, advanceSnakes, detectCollisions, eatApple];

function newSnake(x: number): Snake {
  const head = { x, y: START_Y };
  const spine = [head, moved(head, 'down', START_LENGTH - SNAKE_WIDTH)];
  return { spine, direction: 'up', crash: null, turns: [], toGrow: 0, score: 0 };
}

export const glide: Game<GlideTypes> = {
  id: 'glide',
  rulesVersion: 1,
  settingsSchema: v.object({ speed: v.picklist(SPEEDS), players: v.picklist([1, 2]) }),
  inputSchema: v.object({
    type: v.literal('turn'),
    player: wholeNumber(0, 1),
    direction: v.picklist(DIRECTIONS),
  }),

  start({ speed, players }, seed) {
    const snakes = START_XS[players].map(newSnake);
    return placeApple({ speed, seed, snakes, apple: null, applesPlaced: 0, bites: [] }).state;
  },

  begins: (state, { player }) => player < state.snakes.length,

  step(state, inputs) {
    const travel = range(UNITS_PER_TICK[state.speed]).flatMap(() => SUBSTEP_RULES);
    return applyRules([ageBites, ...travel, placeApple], inputs.reduce(queueTurn, state));
  },

  interval: () => 1000 / TICKS_PER_SECOND,

  status: (state) => ({
    scores: state.snakes.map(({ score }) => score),
    outcome: outcomeOf(state),
  }),

  view: ({ snakes, apple, bites }) => ({
    snakes: snakes.map(({ spine, direction, crash }) => ({ spine, direction, crash })),
    apple,
    bites,
  }),
};
