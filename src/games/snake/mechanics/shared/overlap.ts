/**
 * For mechanics that let two segments lie in one cell. The core empties a cell that any segment
 * leaves, so the snakes are drawn again after each stage that may move or shorten one.
 */
import { samePoint, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import type { Behaviour } from '../../core/mechanic';
import { obstacleAhead, obstacleOf } from '../../core/moves';
import { perform, type Action, type Move } from '../../core/rules';
import type { Layer, Snake } from '../../core/state';
import { moveSnakes } from '../../tick-stages/move';
import { limitPlaces } from './amendments';
import { redrawSnakes } from './layers';

type Break = Pick<Layer, 'at' | 'index'>;

declare module '../../core/state' {
  interface SnakeSight {
    /**
     * Where its body goes on after an edge or a jump. With `covered`, this lets it be followed across
     * a board on which other segments of its player lie too. It is there only if snakes may overlap.
     */
    readonly breaks?: readonly Break[];
  }
}

/** Whether a segment lies hidden in a cell. It takes a state or a view. */
export function isCrossing(
  { snakes }: { readonly snakes: readonly Pick<Snake, 'covered'>[] },
  cell: Point,
): boolean {
  return snakes.some(({ covered }) => covered?.some(({ at }) => samePoint(at, cell)));
}

/** Lets a move into a body, and reports that, unless the head has only followed a tail. */
export function passThrough(move: Move, name: 'gapPassed' | 'bodyCrossed'): Move {
  const { snake, to: at } = move;
  const report: Action = (state) => {
    const isUnder = state.snakes.some(({ body }) =>
      body.some((cell, index) => index > 0 && samePoint(cell, at)),
    );
    return { state, events: isUnder ? [{ name, player: snake.owner, at }] : [] };
  };
  return { ...move, getsThrough: true, effects: [...move.effects, report] };
}

/** A tick asks for several views of one body. */
const knownBreaks = new WeakMap<Snake['body'], readonly Break[]>();

/** The segments that are not next to the one in front of them. */
function breaksIn({ body }: Snake): readonly Break[] {
  const known = knownBreaks.get(body);
  if (known) return known;
  const breaks: Break[] = [];
  body.reduce((front, at, index) => {
    if (Math.abs(at.x - front.x) + Math.abs(at.y - front.y) !== 1) breaks.push({ at, index });
    return at;
  });
  knownBreaks.set(body, breaks);
  return breaks;
}

/** Draws the snakes again, unless it has drawn each of their bodies already. */
function redrawing(): Action {
  const drawn = new WeakSet<Snake['body']>();
  return (state, rules) => {
    if (state.snakes.every(({ body }) => drawn.has(body))) return quietly(state);
    for (const { body } of state.snakes) drawn.add(body);
    return quietly(redrawSnakes(state, rules));
  };
}

/** A tail that leaves a crossing does not free it. */
const obstacleOrCrossing: typeof obstacleOf = (view, rules, move, moves) =>
  obstacleOf(view, rules, move, moves) ??
  (isCrossing(view, move.ahead) ? obstacleAhead(view, rules, move, []) : null);

const moveAmongCrossings: Action = (state, rules) => moveSnakes(state, rules, obstacleOrCrossing);

/** A mechanic that uses this lets a head into a body by setting `getsThrough` in `meet`. */
export const overlap: Behaviour = {
  actions() {
    const redraw = redrawing();
    return {
      // It draws within the stage, so that no mechanic takes an uncovered segment for a free cell.
      instead: { move: (state, rules) => perform([moveAmongCrossings, redraw], state, rules) },
      before: { restock: redraw, judge: redraw },
      after: { placeSnakes: redraw, move: redraw, eat: redraw },
    };
  },
  amend: (base) => ({
    // A crossing looks empty between the loss of one of its segments and the next drawing.
    placesFor: limitPlaces(base, (state) =>
      state.snakes.some(({ covered }) => covered) ? (cell) => !isCrossing(state, cell) : null,
    ),
    view(state) {
      const view = base.view(state);
      const snakes = view.snakes.map((sight, index) => ({
        ...sight,
        breaks: breaksIn(itemAt(state.snakes, index)),
      }));
      return { ...view, snakes };
    },
    advise(planned) {
      const forecast = base.advise(planned);
      const leavingTails = forecast.leavingTails.filter((at) => !isCrossing(forecast.view, at));
      return { ...forecast, leavingTails };
    },
  }),
};
