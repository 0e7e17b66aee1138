/** Mines: every second food plants one. A head beside it lights the fuse, and it blasts 3×3 cells. */
import type { Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { occupantAt, withOccupant, withOccupants } from '../core/board';
import { Cell, kindOf, occupantKind, tagged, tagOf } from '../core/cell';
import { foodsEatenIn, foodsOf } from '../core/foods';
import { defineMechanic } from '../core/mechanic';
import { wouldSeal } from '../core/regions';
import { perform, type Action, type CellTest } from '../core/rules';
import { flag } from '../core/setting';
import { livingHeads } from '../core/snake';
import type { Warning } from '../core/state';
import { cellsApart, type Terrain } from '../core/terrain';
import type { Spawnable } from '../core/things';
import { withWarnings } from './shared/amendments';
import { blockAround, cellsHolding, hasTrait, nearAny } from './shared/cell-search';
import { namingCrash, spawnBy, strikeHeadsIn } from './shared/hazards';

/** A blast that has done its harm, and still shows. */
export interface Blast {
  readonly at: Point;
  readonly ticksLeft: number;
}

declare module '../core/state' {
  interface SpawnKinds {
    mine: true;
  }
  interface SnakeState {
    /** Set for the tick after a meal that earns a mine. By then the next food is out. */
    readonly isMineDue?: true;
    readonly blasts?: readonly Blast[];
  }
  interface SnakeView {
    readonly blasts?: readonly Blast[];
  }
  interface SnakeEvents {
    mineLit: { at: Point };
    mineBlasted: { at: Point; cells: readonly Point[] };
  }
  interface Endings {
    /** The head ran into a mine. */
    mine: true;
    blasted: true;
  }
}

export const FUSE_TICKS = 6;
const BLAST_TICKS = 3;
const FOODS_PER_MINE = 2;
/** A mine lies this far from a food if it can: in a player's way, and with no blast on the food. */
const FROM_FOOD = 2;

/** Its tag is the ticks that are left of its fuse, or 0 until that is lit. */
export const MINE: Spawnable = {
  kind: 'mine',
  cell: occupantKind(22),
  stream: 17,
  blocks: true,
  isFleeting: true,
  isHarmful: true,
};

const isBurning = (value: number): boolean => kindOf(value) === MINE.cell && tagOf(value) > 0;
const fuseAt = (board: Grid, cell: Point): number => tagOf(cellAt(board, cell) ?? 0);

function light(at: Point): Action {
  return (state) => {
    if (occupantAt(state.board, at) !== MINE.cell) return quietly(state);
    const board = withOccupant(state.board, at, tagged(MINE.cell, FUSE_TICKS));
    return { state: { ...state, board }, events: [{ name: 'mineLit', at }] };
  };
}

/** Other mines in the blast are lit, and so give their own warning. */
function blast(at: Point): Action {
  return (state, rules) => {
    const cells = blockAround(rules.terrain, at);
    const isBrittle = hasTrait(rules.things, 'isBrittle');
    const broken = cells.filter((cell) => isBrittle(occupantAt(state.board, cell)));
    const board = withOccupants(state.board, [at, ...broken], Cell.Empty);
    const blasts = [...(state.blasts ?? []), { at, ticksLeft: BLAST_TICKS }];
    const aftermath = perform(
      [strikeHeadsIn(cells, 'blasted'), ...cells.map(light)],
      { ...state, board, blasts },
      rules,
    );
    return { ...aftermath, events: [{ name: 'mineBlasted', at, cells }, ...aftermath.events] };
  };
}

function burn(at: Point): Action {
  return (state, rules, earlier) => {
    const fuse = fuseAt(state.board, at) - 1;
    if (fuse === 0) return blast(at)(state, rules, earlier);
    return quietly({ ...state, board: withOccupant(state.board, at, tagged(MINE.cell, fuse)) });
  };
}

export const fadeBlasts: Action = ({ blasts = [], ...state }) => {
  const left = blasts.flatMap(({ at, ticksLeft }) =>
    ticksLeft > 1 ? { at, ticksLeft: ticksLeft - 1 } : [],
  );
  return quietly(left.length > 0 ? { ...state, blasts: left } : state);
};

export const burnFuses: Action = (state, rules) => {
  const besideHeads = livingHeads(state)
    .flatMap((head) => blockAround(rules.terrain, head))
    .filter((cell) => occupantAt(state.board, cell) === MINE.cell);
  return perform(
    [...cellsHolding(state.board, isBurning).map(burn), ...besideHeads.map(light)],
    state,
    rules,
  );
};

/** Several snakes may eat in one tick, so the count can jump past an even number. */
const earnMine: Action = (state, _rules, earlier) =>
  quietly(
    state.eaten % FOODS_PER_MINE < foodsEatenIn(earlier) ? { ...state, isMineDue: true } : state,
  );

const plantMine: Action = ({ isMineDue, ...state }, rules) => {
  if (!isMineDue) return quietly(state);
  const foods = foodsOf(state, 'food').map(({ at }) => at);
  const isNear = nearAny(rules.terrain, foods, FROM_FOOD);
  const isTooNear: CellTest = (cell) =>
    foods.some((at) => cellsApart(rules.terrain, at, cell) < FROM_FOOD);
  const choices: CellTest[] = [(cell) => isNear(cell) && !isTooNear(cell), (cell) => !isNear(cell)];
  const planted = spawnBy(state, rules, MINE, choices);
  return planted && !wouldSeal(state.board, rules, [planted.at]) ? planted : quietly(state);
};

function warningsOn(board: Grid, terrain: Terrain): Warning[] {
  return cellsHolding(board, isBurning).flatMap((mine) => {
    const fuse = fuseAt(board, mine);
    return blockAround(terrain, mine).map((at) => ({ at, firstMove: fuse, lastMove: fuse }));
  });
}

export const mines = defineMechanic({
  setting: flag('mines'),
  things: [MINE],
  actions: () => ({
    before: { move: fadeBlasts, restock: plantMine },
    after: { move: burnFuses, restock: earnMine },
  }),
  amend: (base) => ({
    halt: namingCrash(base.halt, MINE, 'mine'),
    view(state) {
      const own = warningsOn(state.board, base.terrain);
      return { ...withWarnings(base.view(state), own), blasts: state.blasts };
    },
  }),
});
