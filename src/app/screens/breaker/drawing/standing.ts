/** Breaker's level and spare balls, in words. */
import { itemAt } from '@engine/lists';
import { LEVELS } from '@games/breaker/levels';
import type { BreakerView } from '@games/breaker/model';

/** In the order of `LEVELS`, which the worker loads, and so cannot be translated. */
const LEVEL_NAMES = [
  $localize`:level|:Towers`,
  $localize`:level|:Serpent`,
  $localize`:level|:Jewel`,
  $localize`:level|:Balloons`,
  $localize`:level|:Citadel`,
];

export function levelName({ level }: Pick<BreakerView, 'level'>): string {
  return itemAt(LEVEL_NAMES, level - 1);
}

export function levelLabel({ level }: BreakerView): string {
  return $localize`Level ${level}:level: of ${LEVELS.length}:levels:`;
}

/** What the canvas shows below the paddle, for a screen reader. */
export function spokenStanding(view: BreakerView): string {
  return $localize`Level ${view.level}:level: of ${LEVELS.length}:levels:: ${levelName(view)}:name:. Spare balls: ${view.spares}:spares:.`;
}
