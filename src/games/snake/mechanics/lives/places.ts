/** Where a snake starts again: as clear of everything as the board allows. */
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { isWall } from '../../core/board';
import { Cell } from '../../core/cell';
import { edibleOf, foodAt, foodsOf } from '../../core/foods';
import { reachableFrom } from '../../core/regions';
import type { CellTest, Rules } from '../../core/rules';
import { headingOf, headOf, livingHeads } from '../../core/snake';
import type { Food, SnakeEvent, SnakeState } from '../../core/state';
import { cellsApart } from '../../core/terrain';
import { emptyCellsNear, reflected, type Start } from '../shared/new-snakes';
import { isCrossing } from '../shared/overlap';

export const LEAST_RUNWAY = 3;
const GOOD_RUNWAY = 6;
/** No hazard that has only just appeared is this near, and if possible no head or harmful food. */
const NEAR = 3;
const HEADINGS: readonly Direction[] = ['right', 'left', 'up', 'down'];

/** The cells straight ahead of a head, as far as they pass a test. */
export function runwayOf({ terrain }: Rules, { head, heading }: Start, isClear: CellTest): Point[] {
  const cells: Point[] = [];
  let cell = terrain.neighbour(head, heading);
  while (cells.length < GOOD_RUNWAY && isClear(cell)) {
    cells.push(cell);
    cell = terrain.neighbour(cell, heading);
  }
  return cells;
}

function leastRunwayOf(rules: Rules, start: Start): Point[] {
  return runwayOf(rules, start, () => true).slice(0, LEAST_RUNWAY);
}

/** Tests whether a cell is just ahead of a snake that has been revived and has not set off. */
export function onWakingRunway({ snakes }: SnakeState, rules: Rules): CellTest {
  const cells = snakes
    .filter(({ wakingMs }) => wakingMs !== undefined)
    .flatMap((snake) => leastRunwayOf(rules, { head: headOf(snake), heading: headingOf(snake) }));
  return (cell) => cells.some((one) => samePoint(one, cell));
}

function isHazard(rules: Rules, food: Food): boolean {
  return !!food.shell || !!edibleOf(rules, food).isHarmful;
}

function newHazards(state: SnakeState, rules: Rules, earlier: readonly SnakeEvent[]): Point[] {
  return earlier
    .flatMap((event) => ('at' in event && !('player' in event) ? event.at : []))
    .filter((at) => {
      const food = foodAt(state, at);
      return food ? isHazard(rules, food) : isWall(rules, cellAt(state.board, at) ?? 0);
    });
}

function clearCells(state: SnakeState, rules: Rules): CellTest {
  const { warnings = [] } = rules.view(state);
  const isReserved = onWakingRunway(state, rules);
  return (cell) =>
    cellAt(state.board, cell) === Cell.Empty &&
    !isCrossing(state, cell) &&
    !isReserved(cell) &&
    !warnings.some(({ at }) => samePoint(at, cell));
}

/** Tests of a start, from the most demanding to the least. */
function standards(
  state: SnakeState,
  rules: Rules,
  earlier: readonly SnakeEvent[],
): ((start: Start) => boolean)[] {
  const { terrain } = rules;
  const isClear = clearCells(state, rules);
  const hazards = newHazards(state, rules, earlier);
  const harmful = state.foods.filter((food) => isHazard(rules, food)).map(({ at }) => at);
  const threats = [...livingHeads(state), ...harmful];
  const meals = foodsOf(state, 'food').map(({ at }) => at);
  const leadsToFood = reachableFrom(state.board, rules, meals);
  const isFarFrom = (cells: readonly Point[], head: Point): boolean =>
    cells.every((cell) => cellsApart(terrain, cell, head) > NEAR);

  const willDo = (start: Start): boolean =>
    isClear(start.head) &&
    runwayOf(rules, start, isClear).length >= LEAST_RUNWAY &&
    isFarFrom(hazards, start.head);
  const isFair = (start: Start): boolean =>
    willDo(start) &&
    isFarFrom(threats, start.head) &&
    (meals.length === 0 || leadsToFood(start.head));
  const isRoomy = (start: Start): boolean =>
    DIRECTIONS.every((way) => isClear(terrain.neighbour(start.head, way))) &&
    runwayOf(rules, start, isClear).length === GOOD_RUNWAY &&
    isFair(start);
  return [isRoomy, isFair, willDo];
}

/** Twins are not in each other's line, so neither blocks the other's runway. */
function pairAt(state: SnakeState, start: Start): Start[] {
  const twin = reflected(state.settings, start);
  const isInLine =
    start.heading === 'up' || start.heading === 'down'
      ? twin.head.x === start.head.x
      : twin.head.y === start.head.y;
  return isInLine ? [] : [start, twin];
}

/** Through a tunnel, a runway may lead back to its own head, or into the twin's way. */
function areApart(rules: Rules, starts: readonly Start[]): boolean {
  const cells = starts.flatMap((start) => [start.head, ...leastRunwayOf(rules, start)]);
  return cells.every((cell, index) => cells.findIndex((one) => samePoint(one, cell)) === index);
}

/** A start for each of a player's one or two snakes, or none if there is no room. */
export function startsFor(
  state: SnakeState,
  rules: Rules,
  earlier: readonly SnakeEvent[],
  snakeCount: number,
): readonly Start[] {
  const { width, height } = state.settings;
  // A lone snake comes back in the middle, where its player will look first.
  const ideal = { x: Math.floor(width / (2 * snakeCount)), y: Math.floor(height / 2) };
  const heads = emptyCellsNear(state.board, state.settings, ideal);
  for (const isGood of standards(state, rules, earlier)) {
    for (const head of heads) {
      const found = HEADINGS.map((heading) => ({ head, heading }))
        .map((start) => (snakeCount === 1 ? [start] : pairAt(state, start)))
        .find((starts) => starts.length > 0 && starts.every(isGood) && areApart(rules, starts));
      if (found) return found;
    }
  }
  return [];
}
