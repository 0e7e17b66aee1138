/** Arrows: each ordinary food leaves one on the floor, which turns a head that enters its cell. */
import { DIRECTIONS, OPPOSITE, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { drawFrom } from '@engine/random';
import { withFloor } from '../core/board';
import { floorDirectionOf, floorKind, floorKindOf, pointing } from '../core/floor';
import { defineMechanic } from '../core/mechanic';
import { isPassable } from '../core/reach';
import { perform, type Action, type Move, type Rules } from '../core/rules';
import { flag } from '../core/setting';
import { randomFor, spawnedAt } from '../core/spawning';
import type { Spawnable } from '../core/things';
import { isIce } from './ice/ice-floor';
import { cellsHolding } from './shared/cell-search';

declare module '../core/state' {
  interface SpawnKinds {
    arrow: true;
  }
  interface SnakeEvents {
    arrowEntered: ByPlayer & { direction: Direction };
    arrowWorn: { at: Point };
  }
}

export const ARROW: Spawnable = { kind: 'arrow', cell: floorKind(1), stream: 4 };

/** The way that the arrow in a cell's value points, or null if it has none. */
export function arrowIn(value = 0): Direction | null {
  return floorKindOf(value) === ARROW.cell ? floorDirectionOf(value) : null;
}

const isArrow = (value: number): boolean => arrowIn(value) !== null;

/** No wall is on an arrow or in the two cells ahead, so that a player has time to steer again. */
function isClear(board: Grid, rules: Rules, at: Point, direction: Direction): boolean {
  const next = rules.terrain.neighbour(at, direction);
  const cells = [at, next, rules.terrain.neighbour(next, direction)];
  return cells.every((cell) => isPassable(board, rules, cell));
}

/** Whether a new arrow would close a ring of arrows and ice, which would carry a head round for ever. */
function closesRing(board: Grid, { terrain }: Rules, at: Point, direction: Direction): boolean {
  let [cell, heading] = [at, direction];
  // The arrows that are there already form no ring, so this ends.
  for (;;) {
    cell = terrain.neighbour(cell, heading);
    const isBack = samePoint(cell, at);
    const value = cellAt(board, cell);
    const onward = isIce(value) ? heading : arrowIn(value);
    const arrow = isBack ? direction : onward;
    if (!arrow || arrow === OPPOSITE[heading]) return false;
    if (isBack) return true;
    heading = arrow;
  }
}

/** An arrow that lay under the food stays. With no fair direction, none is laid. */
function layArrow(at: Point): Action {
  return (state, rules) => {
    const { board } = state;
    const fair = DIRECTIONS.filter(
      (way) => isClear(board, rules, at, way) && !closesRing(board, rules, at, way),
    );
    if (fair.length === 0 || floorKindOf(cellAt(board, at) ?? 0) !== 0) return quietly(state);
    const [direction] = drawFrom(randomFor(state, ARROW), fair);
    const laid = withFloor(board, at, pointing(ARROW.cell, direction));
    return spawnedAt({ ...state, board: laid }, ARROW, at);
  };
}

function wearAway(at: Point): Action {
  return (state) => ({
    state: { ...state, board: withFloor(state.board, at, 0) },
    events: [{ name: 'arrowWorn', at }],
  });
}

const layArrows: Action = (state, rules, earlier) => {
  const meals = earlier.flatMap((event) => (event.name === 'foodEaten' ? event.at : []));
  return perform(meals.map(layArrow), state, rules);
};

/** A wall may have appeared on an arrow, or in its way, since it was laid. */
const wearBlockedArrows: Action = (state, rules) => {
  const { board } = state;
  const blocked = cellsHolding(board, isArrow).filter(
    (cell) => !isClear(board, rules, cell, floorDirectionOf(cellAt(board, cell) ?? 0)),
  );
  return perform(blocked.map(wearAway), state, rules);
};

/** A head that comes against an arrow wears it away, so arrows never seal off part of the board. */
function meetArrow(move: Move, arrow: Direction): Move {
  const { snake, to: at, effects } = move;
  if (arrow === OPPOSITE[move.direction]) return { ...move, effects: [...effects, wearAway(at)] };
  const report: Action = (state) => ({
    state,
    events: [{ name: 'arrowEntered', player: snake.owner, at, direction: arrow }],
  });
  return { ...move, forced: arrow, effects: [...effects, report] };
}

export const arrows = defineMechanic({
  setting: flag('arrows'),
  things: [ARROW],
  actions: () => ({ after: { eat: layArrows }, before: { judge: wearBlockedArrows } }),
  amend: (base) => ({
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      const arrow = arrowIn(cellAt(view.board, move.to));
      return arrow ? meetArrow(move, arrow) : move;
    },
  }),
});
