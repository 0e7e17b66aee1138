/** Breaker's level and spare balls, in words. */
import { levelAt, LEVELS } from '@games/breaker/levels';
import type { BreakerView } from '@games/breaker/model';

export function levelLabel({ level }: BreakerView): string {
  return `Level ${level} of ${LEVELS.length}`;
}

/** What the canvas shows below the paddle, for a screen reader. */
export function spokenStanding(view: BreakerView): string {
  return `${levelLabel(view)}: ${levelAt(view.level).name}. Spare balls: ${view.spares}.`;
}
