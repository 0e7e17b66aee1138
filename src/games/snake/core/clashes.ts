/** Finds settings that are each valid and cannot work together. The page puts these into words. */
import { isInside, moved, OPPOSITE } from '@engine/geometry';
import { activeIn, idOf, type Mechanic } from './mechanic';
import { MAX_SNAKES, snakeCount, type BaseSettings } from './settings';
import type { UnionOf } from './state';

/** The values of each clash, by its code. `setting` names the one to change. */
export interface Clashes {
  tooManySnakes: { setting: 'opponents'; maxSnakes: number; players: number; maxOpponents: number };
  openingMisfit: { setting: 'opening' };
  /** `mechanic` and `other` are ids. `other` may also be `RIVALS`. */
  cannotJoin: { setting: string; mechanic: string; other: string };
}
export type Clash = UnionOf<Clashes, 'code'>;

/** Stands for other snakes where a clash names a mechanic. */
export const RIVALS = 'rivals';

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

function refusalsBy(mechanic: Mechanic, settings: BaseSettings): Clash[] {
  const others = activeIn(settings, mechanic.cannotJoin ?? []).map(idOf);
  if (mechanic.needsLoneSnake && snakeCount(settings) > 1) others.push(RIVALS);
  const own = { setting: mechanic.setting.name, mechanic: idOf(mechanic) };
  return others.map((other) => ({ code: 'cannotJoin', ...own, other }));
}

export function clashesIn(settings: BaseSettings, mechanics: readonly Mechanic[]): Clash[] {
  return [
    tooManySnakes(settings),
    openingMisfit(settings),
    ...activeIn(settings, mechanics).flatMap((mechanic) => [
      ...refusalsBy(mechanic, settings),
      mechanic.clashWith?.(settings) ?? null,
    ]),
  ].filter((clash) => clash !== null);
}
