/** Patrols: creatures that pace a row or a column at half a snake's speed, and are deadly to a head. */
import { DIRECTIONS, OPPOSITE, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt, withOccupant } from '../core/board';
import { Cell, kindOf, occupantKind, tagged, tagOf } from '../core/cell';
import type { Forecast } from '../core/forecast';
import { defineMechanic } from '../core/mechanic';
import { isPassable, openWays } from '../core/reach';
import { perform, type Action, type CellTest, type Rules } from '../core/rules';
import { count } from '../core/setting';
import { headOf, livingHeads } from '../core/snake';
import { fairPlaces } from '../core/spawning';
import type { SnakeState, Warning } from '../core/state';
import type { Spawnable } from '../core/things';
import { isOnSlide } from './ice/ice-floor';
import { cellsHolding } from './shared/cell-search';
import { namingCrash, spawnBy, strikeHeadsIn } from './shared/hazards';

declare module '../core/state' {
  interface SpawnKinds {
    patrol: true;
  }
  interface SnakeEvents {
    patrolTurned: { at: Point };
  }
  interface Endings {
    patrol: true;
  }
}

/** All that a patrol knows is in its cell's tag. */
export interface Patrol {
  readonly heading: Direction;
  /** Whether it steps in the next tick. */
  readonly isReady: boolean;
}

export const PATROL: Spawnable = {
  kind: 'patrol',
  cell: occupantKind(23),
  stream: 18,
  blocks: true,
  isFleeting: true,
  isHarmful: true,
};

const TICKS_PER_STEP = 2;
/** The free cells that a patrol starts with ahead of it, where the board allows. */
const BEAT = 4;
/** How many of its steps a computer player foresees. */
const FORESEEN_STEPS = 3;

export function packPatrol({ heading, isReady }: Patrol): number {
  return tagged(PATROL.cell, 2 * DIRECTIONS.indexOf(heading) + Number(isReady));
}

export function unpackPatrol(value = 0): Patrol {
  return { heading: itemAt(DIRECTIONS, tagOf(value) >> 1), isReady: tagOf(value) % 2 === 1 };
}

const isPatrol = (value: number): boolean => kindOf(value) === PATROL.cell;

export function patrolsOn(board: Grid): Point[] {
  return cellsHolding(board, isPatrol);
}

/** The cells ahead, up to the first wall. A patrol keeps off ice, where a head could not dodge it. */
function wayAhead(
  board: Grid,
  rules: Rules,
  from: Point,
  heading: Direction,
  steps: number,
): Point[] {
  const next = rules.terrain.neighbour(from, heading);
  if (steps === 0 || !isPassable(board, rules, next) || isOnSlide(board, rules.terrain, next))
    return [];
  return [next, ...wayAhead(board, rules, next, heading, steps - 1)];
}

function release(number: number): Action {
  const heading = itemAt(DIRECTIONS, (number + 1) % DIRECTIONS.length);
  return (state, rules) => {
    const isFar = fairPlaces(state, rules, PATROL);
    // In line with a head, it could meet it head-on within the first moves.
    const isFair: CellTest = (cell) =>
      isFar(cell) && livingHeads(state).every(({ x, y }) => x !== cell.x && y !== cell.y);
    // Along an edge it would be in nobody's way.
    const hasBeat: CellTest = (cell) =>
      openWays(state.board, rules, cell).length === DIRECTIONS.length &&
      wayAhead(state.board, rules, cell, heading, BEAT).length === BEAT;
    const placed = spawnBy(state, rules, PATROL, [(cell) => isFair(cell) && hasBeat(cell), isFair]);
    if (!placed) return quietly(state);
    const board = withOccupant(
      placed.state.board,
      placed.at,
      packPatrol({ heading, isReady: false }),
    );
    return { state: { ...placed.state, board }, events: placed.events };
  };
}

/** Turning takes the place of a step, so a patrol only ever strikes a head that it was seen to face. */
function turnRound(at: Point, heading: Direction): Action {
  return (state) => {
    const board = withOccupant(
      state.board,
      at,
      packPatrol({ heading: OPPOSITE[heading], isReady: false }),
    );
    return { state: { ...state, board }, events: [{ name: 'patrolTurned', at }] };
  };
}

/** A snake that has just flipped is held still and then steered by the rules, so it could not dodge. */
function isSpared({ snakes }: SnakeState, cell: Point): boolean {
  return snakes.some((snake) => !!snake.guardedMoves && samePoint(headOf(snake), cell));
}

/** `before` is the board before any patrol stepped, so that none gains by its place in the order. */
function pace(before: Grid, at: Point): Action {
  const { heading, isReady } = unpackPatrol(cellAt(before, at));
  const patrol = packPatrol({ heading, isReady: !isReady });
  return (state, rules) => {
    if (!isReady) return quietly({ ...state, board: withOccupant(state.board, at, patrol) });
    const ahead = wayAhead(before, rules, at, heading, 1).filter((cell) => !isSpared(state, cell));
    const [next] = ahead;
    if (next && occupantAt(state.board, next) === Cell.Empty) {
      const board = withOccupant(withOccupant(state.board, at, Cell.Empty), next, patrol);
      return quietly({ ...state, board });
    }
    return perform([strikeHeadsIn(ahead, 'patrol'), turnRound(at, heading)], state, rules);
  };
}

export const paceAll: Action = (state, rules) =>
  perform(
    patrolsOn(state.board).map((at) => pace(state.board, at)),
    state,
    rules,
  );

function dangersFrom({ view: { board }, rules }: Forecast, patrol: Point): Warning[] {
  const { heading, isReady } = unpackPatrol(cellAt(board, patrol));
  return wayAhead(board, rules, patrol, heading, FORESEEN_STEPS).map((at, step) => {
    const firstMove = (step + 1) * TICKS_PER_STEP - Number(isReady);
    return { at, firstMove, lastMove: firstMove + TICKS_PER_STEP };
  });
}

export const patrols = defineMechanic({
  setting: count('patrols', [0, 6], 0),
  usual: 3,
  things: [PATROL],
  actions: (wanted) => ({
    before: { stock: (state, rules) => perform(range(wanted).map(release), state, rules) },
    after: { move: paceAll },
  }),
  amend: (base) => ({
    halt: namingCrash(base.halt, PATROL, 'patrol'),
    advise(planned) {
      const forecast = base.advise(planned);
      const dangers = patrolsOn(forecast.view.board).flatMap((at) => dangersFrom(forecast, at));
      return { ...forecast, dangers: [...forecast.dangers, ...dangers] };
    },
  }),
});
