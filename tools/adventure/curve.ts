/** Judges whether the bot's win rates make a fair rise in difficulty. Rates are in per cent. */
import { itemAt } from '@engine/lists';

export const WORLD_TARGETS = [95, 85, 75, 65, 55, 45];
/** How far a world may be from its target. */
const TOLERANCE = 6;
/** A greater fall from one world to the next is a cliff. */
const MAX_FALL = 16;
const MIN_LEVEL_RATE = 20;

export interface LevelRate {
  /** Such as `2-5`. */
  readonly id: string;
  readonly rate: number;
}

/** By world, the mean of its levels. */
export function worldRates(levels: readonly LevelRate[]): number[] {
  return WORLD_TARGETS.map((_, index) => {
    const own = levels.filter(({ id }) => id.startsWith(`${index + 1}-`));
    return Math.round(own.reduce((sum, { rate }) => sum + rate, 0) / own.length);
  });
}

/** A sentence for each thing that is wrong. */
export function faultsIn(levels: readonly LevelRate[]): string[] {
  const rates = worldRates(levels);
  const ofWorlds = rates.flatMap((rate, index) => {
    const [world, target] = [`World ${index + 1}`, itemAt(WORLD_TARGETS, index)];
    const fall = index > 0 ? itemAt(rates, index - 1) - rate : 1;
    return [
      Math.abs(rate - target) <= TOLERANCE ? [] : `${world} is at ${rate}%, far from ${target}%.`,
      fall > 0 ? [] : `${world} is no harder than the one before.`,
      fall > MAX_FALL ? `${world} is a cliff: the rate falls by ${fall} points.` : [],
    ].flat();
  });
  const tooHard = levels.filter(({ rate }) => rate < MIN_LEVEL_RATE);
  return [...ofWorlds, ...tooHard.map(({ id }) => `Level ${id} is under ${MIN_LEVEL_RATE}%.`)];
}
