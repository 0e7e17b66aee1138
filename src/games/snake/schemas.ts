/** Checks settings and inputs that come from outside, as those of a replay do. */
import { DIRECTIONS, isInside, moved, OPPOSITE } from '@engine/geometry';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import { SIEGE_SIZE } from './levels';
import { CHOICES, LIMITS, MAX_SNAKES, snakeCount, type SnakeSettings } from './settings';
import type { SnakeInput } from './state';

function openingFits(settings: SnakeSettings): boolean {
  if (!settings.opening) return true;
  const { head, heading, length } = settings.opening;
  const tail = moved(head, OPPOSITE[heading], length - 1);
  return snakeCount(settings) === 1 && isInside(settings, head) && isInside(settings, tail);
}

function levelsFit(settings: SnakeSettings): boolean {
  const { levels, width, height } = settings;
  const isSiegeSize = width === SIEGE_SIZE.width && height === SIEGE_SIZE.height;
  return !levels || (isSiegeSize && snakeCount(settings) === 1);
}

const coordinate = wholeNumber(0, LIMITS.width[1]);

export const settingsSchema: v.GenericSchema<unknown, SnakeSettings> = v.pipe(
  v.object({
    width: wholeNumber(...LIMITS.width),
    height: wholeNumber(...LIMITS.height),
    tick: wholeNumber(...LIMITS.tick),
    accelerate: v.boolean(),
    edges: v.picklist(CHOICES.edges),
    food: wholeNumber(...LIMITS.food),
    growth: wholeNumber(...LIMITS.growth),
    maze: v.picklist(CHOICES.maze),
    bonus: v.picklist(CHOICES.bonus),
    bricks: v.picklist(CHOICES.bricks),
    portals: v.boolean(),
    poison: v.boolean(),
    crash: v.picklist(CHOICES.crash),
    players: wholeNumber(...LIMITS.players),
    opponents: wholeNumber(...LIMITS.opponents),
    strength: v.picklist(CHOICES.strength),
    opening: v.nullable(
      v.object({
        head: v.object({ x: coordinate, y: coordinate }),
        heading: v.picklist(DIRECTIONS),
        length: wholeNumber(1, LIMITS.width[1]),
      }),
    ),
    levels: v.boolean(),
  }),
  v.check((settings) => snakeCount(settings) <= MAX_SNAKES, 'There are too many snakes'),
  v.check((settings) => openingFits(settings), 'The opening does not fit the board'),
  v.check((settings) => levelsFit(settings), 'The levels do not fit the board'),
);

export const inputSchema: v.GenericSchema<unknown, SnakeInput> = v.variant('type', [
  v.object({
    type: v.literal('turn'),
    player: wholeNumber(0, MAX_SNAKES - 1),
    direction: v.picklist(DIRECTIONS),
  }),
  v.object({ type: v.literal('nextLevel') }),
]);
