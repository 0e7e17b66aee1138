/** Lays the patches of ice at the start of a game. */
import { clamp, DIRECTIONS, moved, samePoint, type Point, type Size } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { drawBelow, stream, type Random } from '@engine/random';
import { withFloor } from '../../core/board';
import { floorKindOf } from '../../core/floor';
import { runwayFrom } from '../../core/layout';
import { isPassable } from '../../core/reach';
import type { Action, CellTest, Rules } from '../../core/rules';
import { headingOf, headOf } from '../../core/snake';
import type { SnakeState } from '../../core/state';
import { movesApart } from '../../core/terrain';
import { imagesOf, quarterOf, rectangle } from '../shared/quarters';
import { ICE } from './ice-floor';

const STREAM = 15;
/** The cells of board for each patch in a quarter. */
const AREA_PER_PATCH = 300;
const MOST_PATCHES = 4;
const LEAST_SIDE = 3;
const MOST_SIDE = 5;
/** The firm cells between ice and the edge, where the board is large enough. */
const SHORE = 2;
/** Of this many tries the one that adds the most ice is laid, since walls may leave little of one. */
const TRIES = 3;

/** Where a patch starts along one side of a quarter, and how long it is. */
function drawSpan(random: Random, side: number): readonly [start: number, length: number] {
  const shore = side >= SHORE + LEAST_SIDE ? SHORE : 1;
  const [extra, next] = drawBelow(random, MOST_SIDE - LEAST_SIDE + 1);
  const length = Math.min(LEAST_SIDE + extra, side - shore);
  return [shore + drawBelow(next, side - shore - length + 1)[0], length];
}

/** A rectangle. A large one has no corners, so that it looks like a pond. */
function drawPatch(random: Random, quarter: Size): Point[] {
  const [left, width] = drawSpan(stream(random, 0), quarter.width);
  const [top, height] = drawSpan(stream(random, 1), quarter.height);
  const isCorner: CellTest = ({ x, y }) =>
    (x === left || x === left + width - 1) && (y === top || y === top + height - 1);
  const isRound = Math.min(width, height) > LEAST_SIDE;
  return rectangle({ x: left, y: top }, { width, height }).filter(
    (cell) => !isRound || !isCorner(cell),
  );
}

/** Ice keeps off the snakes' runways, and away from walls and from other floors. */
function placesForIce({ board, snakes, settings }: SnakeState, rules: Rules): CellTest {
  const runways = snakes.flatMap((snake) => runwayFrom(headOf(snake), headingOf(snake)));
  const isPlain: CellTest = (cell) =>
    isPassable(board, rules, cell) && floorKindOf(cellAt(board, cell) ?? 0) === 0;
  const canFreeze: CellTest = (cell) =>
    [cell, ...DIRECTIONS.map((way) => moved(cell, way))].every(isPlain) &&
    !runways.some((one) => samePoint(one, cell));
  return (cell) => imagesOf(settings, cell).every(canFreeze);
}

export const freeze: Action = (state, rules) => {
  const { settings, seed } = state;
  const isAllowed = placesForIce(state, rules);
  const patches = clamp(
    Math.ceil((settings.width * settings.height) / AREA_PER_PATCH),
    1,
    MOST_PATCHES,
  );
  const frozen = range(patches).reduce<Point[]>((soFar, patch) => {
    const isNew: CellTest = (cell) => isAllowed(cell) && !soFar.some((one) => samePoint(one, cell));
    const [largest = []] = range(TRIES)
      .map((attempt) =>
        drawPatch(stream(seed, STREAM, patch, attempt), quarterOf(settings)).filter(isNew),
      )
      .sort((a, b) => b.length - a.length);
    return [...soFar, ...largest];
  }, []);
  const isInPatch: CellTest = (cell) =>
    frozen.some((one) => movesApart(rules.terrain, one, cell) === 1);
  const board = frozen
    .filter(isInPatch)
    .flatMap((cell) => imagesOf(settings, cell))
    .reduce((laid, cell) => withFloor(laid, cell, ICE.cell), state.board);
  return quietly({ ...state, board });
};
