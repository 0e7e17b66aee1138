/** Gaps: every second segment is a gap, and any head may pass through a gap. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { isGap } from '../core/cell';
import { defineMechanic } from '../core/mechanic';
import type { Action, Move } from '../core/rules';
import { flag } from '../core/setting';
import { withOpeningTime } from './shared/opening-times';
import { overlap } from './shared/overlap';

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

/** A head that only follows a tail out of the cell has passed through nothing. */
function throughGap(move: Move): Move {
  const { snake, to: at } = move;
  const report: Action = (state) => ({
    state,
    events: state.snakes.some(({ body }) =>
      body.some((cell, index) => index > 0 && samePoint(cell, at)),
    )
      ? [{ name: 'gapPassed', player: snake.owner, at }]
      : [],
  });
  return { ...move, getsThrough: true, effects: [...move.effects, report] };
}

export const gaps = defineMechanic({
  setting: flag('gaps'),
  uses: [overlap],
  amend: (base) => ({
    hasGapAt,
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      return isGap(cellAt(view.board, move.ahead) ?? 0) ? throughGap(move) : move;
    },
    advise: (forecast) => withOpeningTime(base.advise(forecast), isGap, 0),
  }),
});
