/** Gates: short walls that open and shut by the clock. One waits for a snake that is in it. */
import type { Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { occupantAt, withOccupants } from '../../core/board';
import { Cell, isSegment } from '../../core/cell';
import { numberOf } from '../../core/cell-table';
import { floorKindOf } from '../../core/floor';
import type { Forecast } from '../../core/forecast';
import { defineMechanic } from '../../core/mechanic';
import { perform, type Action } from '../../core/rules';
import { flag } from '../../core/setting';
import type { Warning } from '../../core/state';
import { limitPlaces, withWarnings } from '../shared/amendments';
import { GATE, GATE_TICKS, GATE_TRACK, type Gate } from './gate';
import { layGates } from './gate-places';

declare module '../../core/state' {
  interface SnakeEvents {
    gateShut: { at: Point };
    gateOpened: { at: Point };
  }
}

const WARNING_TICKS = 5;

function isTrack(board: Grid, cell: Point): boolean {
  return floorKindOf(cellAt(board, cell) ?? 0) === GATE_TRACK.cell;
}

function isShut(board: Grid, cell: Point): boolean {
  return occupantAt(board, cell) === GATE.cell;
}

/** A cell whose track has been destroyed is no longer part of the gate. */
function aTickLater(board: Grid, { cells, isDue, ticksLeft }: Gate): Gate {
  const time =
    ticksLeft > 1 ? { isDue, ticksLeft: ticksLeft - 1 } : { isDue: !isDue, ticksLeft: GATE_TICKS };
  return { cells: cells.filter((cell) => isTrack(board, cell)), ...time };
}

/** A gate shuts round anything else that lies on its track. */
function cellsToMove(board: Grid, { cells, isDue }: Gate): readonly Point[] {
  if (!isDue) return cells.filter((cell) => isShut(board, cell));
  const isHeld = cells.some((cell) => isSegment(cellAt(board, cell) ?? 0));
  return isHeld ? [] : cells.filter((cell) => occupantAt(board, cell) === Cell.Empty);
}

function moveGate(gate: Gate): Action {
  return (state) => {
    const cells = cellsToMove(state.board, gate);
    if (cells.length === 0) return quietly(state);
    const board = withOccupants(state.board, cells, gate.isDue ? GATE.cell : Cell.Empty);
    const at = itemAt(cells, Math.floor(cells.length / 2));
    return {
      state: { ...state, board },
      events: [{ name: gate.isDue ? 'gateShut' : 'gateOpened', at }],
    };
  };
}

export const moveGates: Action = (state, rules) => {
  const gates = (state.gates ?? []).map((gate) => aTickLater(state.board, gate));
  return perform(gates.map(moveGate), { ...state, gates }, rules);
};

function warningsOf(board: Grid, { cells, isDue, ticksLeft }: Gate): Warning[] {
  if (!isDue && ticksLeft > WARNING_TICKS) return [];
  const spell = isDue
    ? { firstMove: 1, lastMove: ticksLeft }
    : { firstMove: ticksLeft, lastMove: ticksLeft + GATE_TICKS };
  return cells.filter((cell) => !isShut(board, cell)).map((at) => ({ at, ...spell }));
}

function withOpeningTimes(forecast: Forecast): Forecast {
  const { view, rules } = forecast;
  const opensAt = forecast.opensAt.slice();
  for (const { cells, ticksLeft } of view.gates ?? []) {
    for (const cell of cells) {
      if (isShut(view.board, cell)) opensAt[numberOf(rules.terrain, cell)] = ticksLeft + 1;
    }
  }
  return { ...forecast, opensAt };
}

export const gates = defineMechanic({
  setting: flag('gates'),
  things: [GATE, GATE_TRACK],
  actions: () => ({ after: { placeSnakes: layGates }, before: { restock: moveGates } }),
  amend: (base) => ({
    placesFor: limitPlaces(
      base,
      ({ board }) =>
        (cell) =>
          !isTrack(board, cell),
    ),
    advise: (forecast) => withOpeningTimes(base.advise(forecast)),
    view(state) {
      const own = (state.gates ?? []).flatMap((gate) => warningsOf(state.board, gate));
      return { ...withWarnings(base.view(state), own), gates: state.gates };
    },
  }),
});
