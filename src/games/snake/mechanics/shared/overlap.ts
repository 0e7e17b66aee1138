/**
 * For mechanics that let two segments lie in one cell. The core empties a cell that any segment
 * leaves, so the snakes are drawn again after each stage that may move or shorten one.
 */
import { samePoint, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import type { Behaviour } from '../../core/mechanic';
import { obstacleAhead, obstacleOf } from '../../core/moves';
import type { Action } from '../../core/rules';
import type { Snake } from '../../core/state';
import { moveSnakes } from '../../tick-stages/move';
import { redrawSnakes } from './layers';

/** Whether a segment lies hidden in a cell. It takes a state or a view. */
export function isCrossing(
  { snakes }: { readonly snakes: readonly Pick<Snake, 'covered'>[] },
  cell: Point,
): boolean {
  return snakes.some(({ covered }) => covered?.some(({ at }) => samePoint(at, cell)));
}

/** No body changes without its board, so these need no second drawing. */
const drawnBoards = new WeakSet<Grid>();

const redraw: Action = (state, rules) => {
  if (drawnBoards.has(state.board)) return quietly(state);
  const drawn = redrawSnakes(state, rules);
  drawnBoards.add(drawn.board);
  return quietly(drawn);
};

/** A tail that leaves a crossing does not free it. */
const obstacleOrCrossing: typeof obstacleOf = (view, rules, move, moves) =>
  obstacleOf(view, rules, move, moves) ??
  (isCrossing(view, move.ahead) ? obstacleAhead(view, rules, move, []) : null);

/** It draws within the stage, so that no mechanic takes an uncovered segment for a free cell. */
const moveAndRedraw: Action = (before, rules) => {
  const { state, events } = moveSnakes(before, rules, obstacleOrCrossing);
  return { state: redraw(state, rules, events).state, events };
};

/** A mechanic that uses this lets a head into a body by setting `getsThrough` in `meet`. */
export const overlap: Behaviour = {
  actions: () => ({
    instead: { move: moveAndRedraw },
    before: { restock: redraw, judge: redraw },
    after: { placeSnakes: redraw, move: redraw, eat: redraw },
  }),
  amend: (base) => ({
    // A crossing looks empty between the loss of one of its segments and the next drawing.
    placesFor(state, rules, thing) {
      const isAllowed = base.placesFor(state, rules, thing);
      return (cell) => isAllowed(cell) && !isCrossing(state, cell);
    },
    advise(planned) {
      const forecast = base.advise(planned);
      const leavingTails = forecast.leavingTails.filter((at) => !isCrossing(forecast.view, at));
      return { ...forecast, leavingTails };
    },
  }),
};
