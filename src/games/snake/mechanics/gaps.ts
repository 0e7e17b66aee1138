/** Gaps: every second segment is a gap, and any head may pass through a gap. */
import { type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { isGap } from '../core/cell';
import { defineMechanic } from '../core/mechanic';
import { flag } from '../core/setting';
import { withOpeningTime } from './shared/opening-times';
import { overlap, passThrough } from './shared/overlap';

declare module '../core/state' {
  interface SnakeEvents {
    gapPassed: ByPlayer;
  }
}

/**
 * The gaps lie on one colour of a chessboard. So a gap stays where it was laid, and snakes cross
 * only where both have one.
 */
function hasGapAt({ x, y }: Point): boolean {
  return (x + y) % 2 === 1;
}

export const gaps = defineMechanic({
  setting: flag('gaps'),
  uses: [overlap],
  amend: (base) => ({
    hasGapAt,
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      return isGap(cellAt(view.board, move.ahead) ?? 0) ? passThrough(move, 'gapPassed') : move;
    },
    advise: (forecast) => withOpeningTime(base.advise(forecast), isGap, 0),
  }),
});
