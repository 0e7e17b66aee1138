/** Shrink: by the clock, the outermost ring of the board turns to wall. */
import { samePoint, type Point } from '@engine/geometry';
import { cellAt, withCells } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt, withFloor, withOccupants } from '../../core/board';
import { trimTo } from '../../core/body';
import { Cell, occupantKind } from '../../core/cell';
import { floorKind, floorKindOf } from '../../core/floor';
import { removeFoods } from '../../core/foods';
import { NEVER } from '../../core/forecast';
import { defineMechanic } from '../../core/mechanic';
import { perform, type Action, type CellTest } from '../../core/rules';
import { flag } from '../../core/setting';
import { ownerOf } from '../../core/snake';
import type { SnakeState, Warning } from '../../core/state';
import type { Thing } from '../../core/things';
import { limitPlaces, withWarnings } from '../shared/amendments';
import { hasTrait } from '../shared/cell-search';
import { hasHeadIn, strikeHeadsIn } from '../shared/hazards';
import { WALL } from '../shared/maze-walls';
import { reachableFood } from '../shared/reachable-food';
import { isLeftAfter, rimAfter, ringAfter } from './rings';

export interface Shrinking {
  /** How many rings have closed. */
  readonly rings: number;
  /** The ticks until the next one does, or null when the board is as small as it gets. */
  readonly ticksLeft: number | null;
  /** Cells of closed rings in which a crashed snake lies. Each closes when it is left. */
  readonly holes: readonly Point[];
}

declare module '../../core/state' {
  interface SnakeState {
    readonly shrinking?: Shrinking;
  }
  interface SnakeView {
    readonly shrinking?: Shrinking;
  }
  interface SnakeEvents {
    ringWarned: unknown;
    ringClosed: { rings: number };
    /** `at` is the first of the segments that were lost. */
    tailCrushed: ByPlayer & { segments: number };
  }
  interface Endings {
    crushed: true;
  }
}

export const RING: Thing = { cell: occupantKind(24), blocks: true };
/** The floor of a hole, so that no way is planned through one that is about to close. */
export const HOLE: Thing = { cell: floorKind(15), isOnlyAMark: true };
export const RING_TICKS = 40;
export const RING_WARNING_TICKS = 12;
/** How long the ring waits for a head that has survived it. */
const REPRIEVE_TICKS = 6;

const START: Shrinking = { rings: 0, ticksLeft: RING_TICKS, holes: [] };

const shrinkingOf = ({ shrinking }: SnakeState): Shrinking => shrinking ?? START;

function withShrinking(state: SnakeState, change: Partial<Shrinking>): SnakeState {
  return { ...state, shrinking: { ...shrinkingOf(state), ...change } };
}

/** Keeps a lane open just inside the next ring, so that the ring seals nothing off against a maze. */
const clearLane: Action = (state, { things }) => {
  const isBrittle = hasTrait(things, 'isBrittle');
  const walls = rimAfter(state.settings, shrinkingOf(state).rings + 1).filter((cell) => {
    const occupant = occupantAt(state.board, cell);
    return occupant === WALL.cell || isBrittle(occupant);
  });
  return quietly({ ...state, board: withOccupants(state.board, walls, Cell.Empty) });
};

function cutOff(index: number, isLost: CellTest): Action {
  return (state) => {
    const snake = itemAt(state.snakes, index);
    const length = snake.body.findIndex(isLost);
    if (snake.crash || length < 0) return quietly(state);
    const snakes = state.snakes.with(index, { ...snake, body: snake.body.slice(0, length) });
    const lost = { at: itemAt(snake.body, length), segments: snake.body.length - length };
    return {
      state: { ...state, board: trimTo(state.board, snake, length), snakes },
      events: [{ name: 'tailCrushed', player: ownerOf(snake, index), ...lost }],
    };
  };
}

/** The wall takes the place of both the occupant and the floor. */
const fillHoles: Action = (state) => {
  const { holes } = shrinkingOf(state);
  if (holes.length === 0) return quietly(state);
  const segments = state.snakes.flatMap(({ body }) => body);
  const isTaken: CellTest = (cell) => segments.some((one) => samePoint(one, cell));
  const board = withCells(
    state.board,
    holes.filter((cell) => !isTaken(cell)),
    RING.cell,
  );
  return quietly(withShrinking({ ...state, board }, { holes: holes.filter(isTaken) }));
};

const buildRing: Action = (state, rules) => {
  const { settings, board } = state;
  const before = shrinkingOf(state);
  const rings = before.rings + 1;
  const isLost: CellTest = (cell) => !isLeftAfter(settings, rings, cell);
  const isFixed = hasTrait(rules.things, 'isFixed');
  const cells = ringAfter(settings, before.rings).filter((cell) => !isFixed(cellAt(board, cell)));
  const cleared = removeFoods(
    state,
    rules,
    state.foods.filter(({ at }) => isLost(at)),
  );
  const ticksLeft = ringAfter(settings, rings).length > 0 ? RING_TICKS : null;
  const marked = cells.reduce((drawn, cell) => withFloor(drawn, cell, HOLE.cell), cleared.board);
  const closed = withShrinking(
    { ...cleared, board: marked },
    { rings, ticksLeft, holes: [...before.holes, ...cells] },
  );
  const cuts = state.snakes.map((_, index) => cutOff(index, isLost));
  const built = perform([...cuts, fillHoles], closed, rules);
  return { ...built, events: [{ name: 'ringClosed', rings }, ...built.events] };
};

/** A head that outlives the blow would be walled in, so the ring waits for it. */
const closeRing: Action = (state, rules) => {
  const ring = ringAfter(state.settings, shrinkingOf(state).rings);
  const buildOrWait: Action = (struck) =>
    struck.snakes.some((snake) => hasHeadIn(snake, ring))
      ? quietly(withShrinking(struck, { ticksLeft: REPRIEVE_TICKS }))
      : perform([clearLane, buildRing], struck, rules);
  return perform([strikeHeadsIn(ring, 'crushed'), buildOrWait], state, rules);
};

const countDown: Action = (state, rules) => {
  const { ticksLeft } = shrinkingOf(state);
  if (ticksLeft === null) return quietly(state);
  if (ticksLeft === 1) return closeRing(state, rules, []);
  const later = withShrinking(state, { ticksLeft: ticksLeft - 1 });
  if (ticksLeft - 1 !== RING_WARNING_TICKS) return quietly(later);
  return { ...clearLane(later, rules, []), events: [{ name: 'ringWarned' }] };
};

/** A hole that has just been left closes before the tick ends, so no snake may start again in it. */
function emptyHolesIn(state: SnakeState): Warning[] {
  return shrinkingOf(state)
    .holes.filter((cell) => occupantAt(state.board, cell) === Cell.Empty)
    .map((at) => ({ at, firstMove: 1, lastMove: NEVER }));
}

function warningsIn(state: SnakeState): Warning[] {
  const { rings, ticksLeft } = shrinkingOf(state);
  if (ticksLeft === null || ticksLeft > RING_WARNING_TICKS) return [];
  return ringAfter(state.settings, rings).map((at) => ({
    at,
    firstMove: ticksLeft,
    lastMove: NEVER,
  }));
}

export const shrink = defineMechanic({
  setting: flag('shrink'),
  things: [RING, HOLE],
  uses: [reachableFood],
  actions: () => ({ after: { move: countDown, judge: fillHoles } }),
  amend: (base) => ({
    isBarrier: (value) => floorKindOf(value) === HOLE.cell || base.isBarrier(value),
    // Nothing new is put where it would be lost before a head could get there.
    placesFor: limitPlaces(base, (state) => {
      const { rings, ticksLeft } = shrinkingOf(state);
      const lost = ticksLeft !== null && ticksLeft <= RING_TICKS / 2 ? rings + 1 : rings;
      return (cell) => isLeftAfter(state.settings, lost, cell);
    }),
    // Not even a head that passes through bodies may follow a crashed snake into the wall.
    meet(view, rules, planned) {
      const move = base.meet(view, rules, planned);
      const rings = view.shrinking?.rings ?? 0;
      return rings === 0 || isLeftAfter(rules.terrain, rings, move.ahead)
        ? move
        : { ...move, isBlocked: true };
    },
    view(state) {
      const own = [...warningsIn(state), ...emptyHolesIn(state)];
      return { ...withWarnings(base.view(state), own), shrinking: shrinkingOf(state) };
    },
  }),
});
