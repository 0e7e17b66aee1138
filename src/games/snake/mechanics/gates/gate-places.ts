/** Lays the gates at the start of a game. Those along rows take turns with those along columns. */
import { clamp, moved, type Direction, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { drawFrom } from '@engine/random';
import { withFloor } from '../../core/board';
import { floorKindOf, pointing } from '../../core/floor';
import { perform, type Action, type CellTest, type Rules } from '../../core/rules';
import { randomFor, spawnedAt } from '../../core/spawning';
import type { SnakeState } from '../../core/state';
import { blockAround } from '../shared/cell-search';
import { imagesOf, quarterOf, rectangle } from '../shared/quarters';
import { GATE, GATE_TICKS, GATE_TRACK, type Gate } from './gate';

/** The cells of board for each gate in a quarter. */
const AREA_PER_GATE = 200;
const MOST_GATES = 6;
/** The longer one is laid where it fits. */
const LENGTHS = [3, 2];

/** Every place in the top left quarter, off the edge, where a gate and its images would stand alone. */
function placesFor(state: SnakeState, rules: Rules, way: Direction, length: number): Point[][] {
  const { board, settings } = state;
  const { width, height } = quarterOf(settings);
  const isAllowed = rules.placesFor(state, rules, GATE);
  const isPlain: CellTest = (cell) => floorKindOf(cellAt(board, cell) ?? 0) === 0;
  const isFree: CellTest = (cell) =>
    cellAt(board, cell) === 0 && isAllowed(cell) && blockAround(rules.terrain, cell).every(isPlain);
  const fits: CellTest = (cell) =>
    cell.x < width && cell.y < height && imagesOf(settings, cell).every(isFree);
  return rectangle({ x: 1, y: 1 }, { width, height })
    .map((start) => range(length).map((steps) => moved(start, way, steps)))
    .filter((cells) => cells.every(fits));
}

/** Every gate starts open, and those along columns stay so for a turn longer. */
function layFourGates(number: number): Action {
  const way = number % 2 === 0 ? 'right' : 'down';
  const ticksLeft = way === 'right' ? GATE_TICKS : 2 * GATE_TICKS;
  return (state, rules) => {
    const places = LENGTHS.reduce<Point[][]>(
      (found, length) => (found.length > 0 ? found : placesFor(state, rules, way, length)),
      [],
    );
    if (places.length === 0) return quietly(state);
    const [place] = drawFrom(randomFor(state, GATE), places);
    const images = place.map((cell) => imagesOf(state.settings, cell));
    const laid = range(4).map((quarter): Gate => ({
      cells: images.map((four) => itemAt(four, quarter)),
      isDue: false,
      ticksLeft,
    }));
    const board = images
      .flat()
      .reduce((drawn, cell) => withFloor(drawn, cell, pointing(GATE_TRACK.cell, way)), state.board);
    return spawnedAt(
      { ...state, board, gates: [...(state.gates ?? []), ...laid] },
      GATE,
      itemAt(place, 0),
    );
  };
}

export const layGates: Action = (state, rules) => {
  const { width, height } = state.settings;
  const wanted = clamp(Math.round((width * height) / AREA_PER_GATE), 1, MOST_GATES);
  return perform(range(wanted).map(layFourGates), { ...state, gates: [] }, rules);
};
