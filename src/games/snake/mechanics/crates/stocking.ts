/** Keeps a crate and a target on the board for each missing food, and breaks the crates that are stuck. */
import { type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt, withFloor, withOccupant, withOccupants } from '../../core/board';
import { Cell } from '../../core/cell';
import { floorKindOf } from '../../core/floor';
import { perform, type Action, type Rules } from '../../core/rules';
import { livingHeads } from '../../core/snake';
import { chooseCell, spawnedAt } from '../../core/spawning';
import type { SnakeState } from '../../core/state';
import { cellsInRange } from './places';
import { mealsOn, releaseFood } from './pushing';
import { deliverable } from './routes';
import { CRATE, TARGET, withYard, yardOf } from './things';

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
  const crates = yard.crates.filter(deliverable(state, rules, yard)).slice(0, yard.targets.length);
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

const dropCrate: Action = (state, rules) => {
  const at = chooseCell(state, rules, CRATE, cellsInRange(state, rules));
  if (!at) return quietly(state);
  const dropped = { ...state, board: withOccupant(state.board, at, CRATE.cell) };
  return spawnedAt(withYard(dropped, { crates: [...yardOf(state).crates, at] }), CRATE, at);
};

/** A new crate may be in the way of its own pusher, or of another's. */
function areAllLive(state: SnakeState, rules: Rules): boolean {
  const yard = yardOf(state);
  return yard.crates.every(deliverable(state, rules, yard));
}

/** With no room for a crate and its target, the food comes without them, so that the board can be filled. */
const addCrate: Action = (state, rules) => {
  const aimed = layTarget(state, rules, []);
  const placed = aimed.events.length > 0 ? dropCrate(aimed.state, rules, []) : aimed;
  if (placed.events.length > 0 && areAllLive(placed.state, rules)) {
    return { state: placed.state, events: [...aimed.events, ...placed.events] };
  }
  // What was drawn still counts, so that the next try is somewhere else.
  return releaseFood()({ ...state, spawned: placed.state.spawned }, rules, []);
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
