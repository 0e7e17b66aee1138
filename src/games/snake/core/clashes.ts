/** Finds settings that are each valid and cannot work together. The page puts these into words. */
import { isInside, moved, OPPOSITE } from '@engine/geometry';
import { activeIn, type Mechanic } from './mechanic';
import { MAX_SNAKES, snakeCount, type BaseSettings } from './settings';
import type { UnionOf } from './state';

/** The values of each clash, by its code. `setting` names the one to change. */
export interface Clashes {
  tooManySnakes: { setting: 'opponents'; maxSnakes: number; players: number; maxOpponents: number };
  openingMisfit: { setting: 'opening' };
}
export type Clash = UnionOf<Clashes, 'code'>;

function tooManySnakes(settings: BaseSettings): Clash | null {
  if (snakeCount(settings) <= MAX_SNAKES) return null;
  const { players } = settings;
  const limits = { maxSnakes: MAX_SNAKES, maxOpponents: MAX_SNAKES - players };
  return { code: 'tooManySnakes', setting: 'opponents', players, ...limits };
}

function openingMisfit(settings: BaseSettings): Clash | null {
  if (!settings.opening) return null;
  const { head, heading, length } = settings.opening;
  const tail = moved(head, OPPOSITE[heading], length - 1);
  const fits = snakeCount(settings) === 1 && isInside(settings, head) && isInside(settings, tail);
  return fits ? null : { code: 'openingMisfit', setting: 'opening' };
}

export function clashesIn(settings: BaseSettings, mechanics: readonly Mechanic[]): Clash[] {
  return [
    tooManySnakes(settings),
    openingMisfit(settings),
    ...activeIn(settings, mechanics).map((mechanic) => mechanic.clashWith?.(settings) ?? null),
  ].filter((clash) => clash !== null);
}
