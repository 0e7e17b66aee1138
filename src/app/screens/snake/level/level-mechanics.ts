/** The art, sounds and gauges that a level needs. */
import type { LevelSettings } from '@games/snake/level/model/level-settings';
import { holdsAny, SYMBOLS } from '@games/snake/level/model/symbols';
import { COIN_SPRITES } from '../coin-sprites';
import { MIXABLE_UIS } from '../mechanics/all-mechanics';
import { bonusUi } from '../mechanics/bonus';
import { bricksUi } from '../mechanics/bricks';
import { turnedOn } from '../mechanics/in-play';
import { mazeUi } from '../mechanics/maze';
import type { MechanicUi } from '../mechanics/mechanic-ui';
import { aimUi } from './aim-ui';

/** The bonus is a coin here, since a level's stars are something else. */
export const coinUi: MechanicUi = { ...bonusUi, foods: { bonus: COIN_SPRITES.food } };

/** These are drawn on the map, and turn no mechanic on. */
const PLAIN_THINGS = [
  [SYMBOLS.wall, mazeUi],
  [SYMBOLS.brick, bricksUi],
  [SYMBOLS.coin, coinUi],
] as const;

export function mechanicsOfLevel(settings: LevelSettings): MechanicUi[] {
  const plain = PLAIN_THINGS.filter(([symbol]) => holdsAny(settings.level.rows, symbol));
  return [...new Set([aimUi, ...plain.map(([, ui]) => ui), ...turnedOn(settings, MIXABLE_UIS)])];
}
