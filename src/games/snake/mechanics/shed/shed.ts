/**
 * Shed: a meal marks the cells under its eater, and each turns to stone as the tail leaves it. Stone
 * cracks at the next meal, and crumbles at the one after.
 */
import type { Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt, withFloor, withOccupant, withOccupants } from '../../core/board';
import { Cell, isSegment, kindOf } from '../../core/cell';
import { floorKindOf } from '../../core/floor';
import { foodsEatenIn } from '../../core/foods';
import { NEVER } from '../../core/forecast';
import { defineMechanic } from '../../core/mechanic';
import { perform, type Action } from '../../core/rules';
import { flag } from '../../core/setting';
import { tailOf } from '../../core/snake';
import type { SnakeEvent } from '../../core/state';
import { movesApart } from '../../core/terrain';
import { limitPlaces } from '../shared/amendments';
import { cellsHolding } from '../shared/cell-search';
import { fedSnakes } from '../shared/meals';
import { withOpeningTime } from '../shared/opening-times';
import { isCrossing } from '../shared/overlap';
import { reachableFood } from '../shared/reachable-food';
import { CRACKED_STONE, isDeadEnd, SKIN, STONE, suitsStone } from './stone';

declare module '../../core/state' {
  interface SnakeEvents {
    stoneLaid: { at: Point };
    stonesCracked: { cells: readonly Point[] };
    stonesCrumbled: { cells: readonly Point[] };
  }
}

const hasSkin = (value: number): boolean => floorKindOf(value) === SKIN.cell;
const hasBareSkin = (value: number): boolean => hasSkin(value) && !isSegment(value);
const isWholeStone = (value: number): boolean => kindOf(value) === STONE.cell;
const isCrackedStone = (value: number): boolean => kindOf(value) === CRACKED_STONE.cell;

/** The marked cells that no snake lies on any more. */
function bareSkin(board: Grid): Point[] {
  return cellsHolding(board, hasBareSkin);
}

const ageStones: Action = (state) => {
  const whole = cellsHolding(state.board, isWholeStone);
  const cracked = cellsHolding(state.board, isCrackedStone);
  const cleared = withOccupants(state.board, cracked, Cell.Empty);
  const events: SnakeEvent[] = [];
  if (cracked.length > 0) events.push({ name: 'stonesCrumbled', cells: cracked });
  if (whole.length > 0) events.push({ name: 'stonesCracked', cells: whole });
  return { state: { ...state, board: withOccupants(cleared, whole, CRACKED_STONE.cell) }, events };
};

/** A gap sheds nothing, and a cell with a floor of its own keeps it. */
function markBody(index: number): Action {
  return (state, { hasGapAt }) => {
    const board = itemAt(state.snakes, index)
      .body.filter((cell) => floorKindOf(cellAt(state.board, cell) ?? 0) === 0 && !hasGapAt?.(cell))
      .reduce((marked, cell) => withFloor(marked, cell, SKIN.cell), state.board);
    return quietly({ ...state, board });
  };
}

const shedSkins: Action = (state, rules, earlier) =>
  foodsEatenIn(earlier) === 0
    ? quietly(state)
    : perform([ageStones, ...fedSnakes(state, earlier).map(markBody)], state, rules);

function harden(at: Point): Action {
  return (state, rules) => {
    if (isCrossing(state, at)) return quietly(state);
    const board = withFloor(state.board, at, 0);
    if (occupantAt(board, at) !== Cell.Empty || !suitsStone(board, rules, at)) {
      return quietly({ ...state, board });
    }
    return {
      state: { ...state, board: withOccupant(board, at, STONE.cell) },
      events: [{ name: 'stoneLaid', at }],
    };
  };
}

/** Only a tail leaves stone. A part that is lost all at once, as to a bite, takes its skin with it. */
const hardenSkin: Action = (state, rules) => {
  const tails = state.snakes.map(tailOf);
  const left = bareSkin(state.board).filter((cell) =>
    tails.some((tail) => movesApart(rules.terrain, tail, cell) <= 1),
  );
  return perform(left.map(harden), state, rules);
};

/** A cell that has not hardened has been seen free, so it must not turn to stone later. */
const sweepSkin: Action = (state) => {
  const board = bareSkin(state.board).reduce((swept, at) => withFloor(swept, at, 0), state.board);
  return quietly({ ...state, board });
};

export const shed = defineMechanic({
  setting: flag('shed'),
  things: [SKIN, STONE, CRACKED_STONE],
  uses: [reachableFood],
  actions: () => ({ before: { restock: hardenSkin }, after: { eat: shedSkins, judge: sweepSkin } }),
  amend: (base) => ({
    // Older stone that crumbles may leave a niche in the newer, and food in there would be a trap.
    placesFor: limitPlaces(
      base,
      ({ board }, rules) =>
        (cell) =>
          !isDeadEnd(board, rules, cell),
    ),
    advise: (forecast) => withOpeningTime(base.advise(forecast), hasSkin, NEVER),
  }),
});
