/** Ice: a head on it slides straight on. It melts beside a wall, so that no slide ends in one. */
import { DIRECTIONS, samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { withFloor } from '../../core/board';
import { defineMechanic } from '../../core/mechanic';
import { planMove } from '../../core/moves';
import { isPassable } from '../../core/reach';
import { perform, type Action, type Move } from '../../core/rules';
import { flag } from '../../core/setting';
import { headOf } from '../../core/snake';
import type { Snake } from '../../core/state';
import { limitPlaces } from '../shared/amendments';
import { cellsHolding } from '../shared/cell-search';
import { ICE, isIce, isOnSlide } from './ice-floor';
import { freeze } from './patches';

declare module '../../core/state' {
  interface SnakeEvents {
    /** A head has come from firm ground onto ice. */
    slideStarted: ByPlayer;
    iceMelted: { at: Point };
  }
}

export function freed(snake: Snake): Snake {
  const { forced, ...free } = snake;
  return forced ? free : snake;
}

function melt(at: Point): Action {
  return (state) => {
    const snakes = state.snakes.map((snake) =>
      samePoint(headOf(snake), at) ? freed(snake) : snake,
    );
    return {
      state: { ...state, snakes, board: withFloor(state.board, at, 0) },
      events: [{ name: 'iceMelted', at }],
    };
  };
}

const meltBesideWalls: Action = (state, rules) => {
  const isOpen = (cell: Point): boolean => isPassable(state.board, rules, cell);
  const melting = cellsHolding(state.board, isIce).filter(
    (cell) =>
      !isOpen(cell) || DIRECTIONS.some((way) => !isOpen(rules.terrain.neighbour(cell, way))),
  );
  return perform(melting.map(melt), state, rules);
};

/** Some things are walls from one side only, and melt nothing. A head gets its grip back before one. */
const gripBeforeObstacles: Action = (state, rules) => {
  const snakes = state.snakes.map((snake, index) => {
    if (!snake.forced || !isIce(cellAt(state.board, headOf(snake)))) return snake;
    const view = rules.view(state);
    const { isBlocked } = planMove(view, rules, itemAt(view.snakes, index), snake.forced);
    return isBlocked ? freed(snake) : snake;
  });
  return quietly({ ...state, snakes });
};

const keepSlidesSafe: Action = (state, rules) =>
  perform([meltBesideWalls, gripBeforeObstacles], state, rules);

function reportSlide({ snake, to }: Move): Action {
  return (state) => ({ state, events: [{ name: 'slideStarted', player: snake.owner, at: to }] });
}

function sliding(move: Move, isStart: boolean): Move {
  const effects = isStart ? [...move.effects, reportSlide(move)] : move.effects;
  return { ...move, forced: move.direction, effects };
}

export const ice = defineMechanic({
  setting: flag('ice'),
  things: [ICE],
  actions: () => ({
    // It waits for the end of the tick, since a wall may appear at any stage.
    before: { stock: freeze, passTime: keepSlidesSafe },
    after: { stock: keepSlidesSafe },
  }),
  amend: (base) => ({
    placesFor: limitPlaces(base, ({ board }, { terrain }, thing) =>
      thing.blocks || thing.isHarmful ? (cell) => !isOnSlide(board, terrain, cell) : null,
    ),
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      if (!isIce(cellAt(view.board, move.to))) return move;
      return sliding(move, !isIce(cellAt(view.board, move.snake.head)));
    },
  }),
});
