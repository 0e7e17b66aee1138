/** Keeps a crate and a target on the board for each missing food, and breaks the crates that are stuck. */
import { DIRECTIONS, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt, withFloor, withOccupants } from '../../core/board';
import { Cell } from '../../core/cell';
import { floorKindOf } from '../../core/floor';
import { isPassable } from '../../core/reach';
import { reachableFrom } from '../../core/regions';
import { perform, type Action, type CellTest, type Rules } from '../../core/rules';
import { livingHeads } from '../../core/snake';
import { chooseCell, fairPlaces, spawn, spawnedAt } from '../../core/spawning';
import type { SnakeState } from '../../core/state';
import { movesApart } from '../../core/terrain';
import { mealsOn, releaseFood } from './pushing';
import { usefulPushes } from './routes';
import { CRATE, TARGET, withYard, yardOf } from './things';

/** A new crate is this many pushes from a target, so that a meal is a small puzzle and no chore. */
const FEWEST_PUSHES = 2;
const MOST_PUSHES = 7;

/** A plain cell that is open on every side, so that a snake can go round it. */
function isInTheOpen({ board }: SnakeState, rules: Rules, cell: Point): boolean {
  const isClear = DIRECTIONS.every((way) =>
    isPassable(board, rules, rules.terrain.neighbour(cell, way)),
  );
  return isClear && cellAt(board, cell) === Cell.Empty;
}

export function placesForTarget(state: SnakeState, rules: Rules): CellTest {
  const isReachable = reachableFrom(state.board, rules, livingHeads(state));
  return (cell) => isInTheOpen(state, rules, cell) && isReachable(cell);
}

export function placesForCrate(state: SnakeState, rules: Rules): CellTest {
  const { targets, crates } = yardOf(state);
  const newest = { crates, targets: targets.slice(-1) };
  const pushesOf = usefulPushes(state.board, rules, newest, livingHeads(state));
  // Even where a crash only stops a snake, no crate lands under its nose.
  const isFar = fairPlaces(state, rules, CRATE);
  return (cell) =>
    isFar(cell) &&
    isInTheOpen(state, rules, cell) &&
    targets.every((target) => movesApart(rules.terrain, target, cell) >= FEWEST_PUSHES) &&
    pushesOf(cell).some(({ pushesLeft }) => pushesLeft < MOST_PUSHES);
}

function keepTargets(state: SnakeState, targets: readonly Point[]): SnakeState {
  const board = yardOf(state)
    .targets.filter((target) => !targets.includes(target))
    .filter((target) => floorKindOf(cellAt(state.board, target) ?? 0) === TARGET.cell)
    .reduce((drawn, target) => withFloor(drawn, target, 0), state.board);
  return withYard({ ...state, board }, { targets });
}

/** Other mechanics may have blasted a crate, or built over a crate or a target. */
const forgetLostThings: Action = (state, rules) => {
  const { board } = state;
  const crates = yardOf(state).crates.filter((crate) => occupantAt(board, crate) === CRATE.cell);
  const targets = yardOf(state).targets.filter((target) => {
    const value = cellAt(board, target) ?? 0;
    return floorKindOf(value) === TARGET.cell && !rules.isBarrier(value);
  });
  return quietly(withYard(keepTargets(state, targets), { crates }));
};

/** There are as many targets as crates, so a crate also breaks when a target has been lost. */
const breakStuckCrates: Action = (state, rules) => {
  const yard = yardOf(state);
  if (yard.crates.length === 0) return quietly(keepTargets(state, []));
  const pushesOf = usefulPushes(state.board, rules, yard, livingHeads(state));
  const crates = yard.crates
    .filter((crate) => pushesOf(crate).length > 0)
    .slice(0, yard.targets.length);
  if (crates.length === yard.targets.length && crates.length === yard.crates.length)
    return quietly(state);

  const broken = yard.crates.filter((crate) => !crates.includes(crate));
  const board = withOccupants(state.board, broken, Cell.Empty);
  const fewer = keepTargets(
    withYard({ ...state, board }, { crates }),
    yard.targets.slice(0, crates.length),
  );
  // A crate that is left may have needed a target that has just gone.
  const rest = breakStuckCrates(fewer, rules, []);
  const events = broken.map((at) => ({ name: 'crateBroken', at }) as const);
  return { state: rest.state, events: [...events, ...rest.events] };
};

const layTarget: Action = (state, rules) => {
  const at = chooseCell(state, rules, TARGET);
  if (!at) return quietly(state);
  const laid = { ...state, board: withFloor(state.board, at, TARGET.cell) };
  return spawnedAt(withYard(laid, { targets: [...yardOf(state).targets, at] }), TARGET, at);
};

/** With no room for a crate and its target, the food comes without them, so that the board can be filled. */
const addCrate: Action = (state, rules) => {
  const aimed = layTarget(state, rules, []);
  const placed = aimed.events.length > 0 ? spawn(aimed.state, rules, CRATE) : quietly(state);
  const [at] = placed.events.flatMap((event) => (event.name === 'crateSpawned' ? event.at : []));
  // The target still counts as drawn, so that the next one is tried somewhere else.
  if (!at) return releaseFood()({ ...state, spawned: aimed.state.spawned }, rules, []);
  return {
    state: withYard(placed.state, { crates: [...yardOf(state).crates, at] }),
    events: [...aimed.events, ...placed.events],
  };
};

function topUp(wanted: number): Action {
  return (state, rules) => {
    const missing = wanted - mealsOn(state) - yardOf(state).crates.length;
    return perform(
      range(missing).map(() => addCrate),
      state,
      rules,
    );
  };
}

/** Once every snake is out, the last picture stays as it is. */
export const keepCrates: Action = (state, rules, earlier) => {
  if (livingHeads(state).length === 0) return forgetLostThings(state, rules, earlier);
  const meals = earlier.flatMap((event) =>
    event.name === 'crateDelivered' ? releaseFood(event.at) : [],
  );
  return perform(
    [...meals, forgetLostThings, breakStuckCrates, topUp(rules.crateCount ?? 0)],
    state,
    rules,
  );
};
