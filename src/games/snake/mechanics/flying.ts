/** Flying food: it moves along a diagonal on every second tick, and bounces off whatever is in its way. */
import { samePoint, type Direction, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { drawBelow, stream } from '@engine/random';
import { withOccupant } from '../core/board';
import { Cell } from '../core/cell';
import { foodAt } from '../core/foods';
import type { Forecast, Goal } from '../core/forecast';
import { defineMechanic } from '../core/mechanic';
import type { Rules } from '../core/rules';
import { flag } from '../core/setting';
import type { Food, SnakeEvent, SnakeState, SnakeStep } from '../core/state';
import { movesApart } from '../core/terrain';
import { changeFood, DIAGONAL_SHIFT, FLIES_BIT } from './shared/food-cell';
import { farFromHeads } from './shared/hard-food';
import { forEachLooseFood, isVacant } from './shared/moving-food';

type Diagonal = readonly [across: Direction, along: Direction];

interface Flight {
  /** An index into `DIAGONALS`. */
  readonly diagonal: number;
  /** Whether it moves in the next tick. */
  readonly isDue: boolean;
}

declare module '../core/state' {
  interface Food {
    readonly flight?: Flight;
  }
  interface SnakeEvents {
    /** `at` is its new cell. */
    foodBounced: { at: Point };
  }
}

/** In this order, one bit of an index says which way across, and the other which way along. */
const DIAGONALS: readonly Diagonal[] = [
  ['right', 'down'],
  ['left', 'down'],
  ['right', 'up'],
  ['left', 'up'],
];
/** The bits to flip, in the order in which it tries them: none, one axis, the other, and both. */
const BOUNCES = [0b00, 0b01, 0b10, 0b11];
const STREAM = 5;
/** How many moves ahead a computer player works out a flight. */
const FORESIGHT = 40;

interface Course {
  readonly at: Point;
  readonly diagonal: number;
}

/** The way that the food in a cell's value is flying, or null if nothing there is. */
export function flightIn(value: number): Diagonal | null {
  return value & FLIES_BIT ? itemAt(DIAGONALS, (value >> DIAGONAL_SHIFT) % DIAGONALS.length) : null;
}

/** It never slips between two things that touch at their corners, so it stays where a head can follow. */
function nextCourse(board: Grid, { terrain }: Rules, from: Course): Course {
  for (const bounce of BOUNCES) {
    const diagonal = from.diagonal ^ bounce;
    const [across, along] = itemAt(DIAGONALS, diagonal);
    const beside = terrain.neighbour(from.at, across);
    const at = terrain.neighbour(beside, along);
    const hasGap = isVacant(board, beside) || isVacant(board, terrain.neighbour(from.at, along));
    if (hasGap && isVacant(board, at)) return { at, diagonal };
  }
  return from;
}

function takeOff(state: SnakeState, rules: Rules, food: Food): SnakeStep {
  if (food.flight) return quietly(state);
  const random = stream(state.seed, STREAM, food.at.x, food.at.y);
  const [diagonal] = drawBelow(random, DIAGONALS.length);
  return quietly(changeFood(state, rules, food, { ...food, flight: { diagonal, isDue: false } }));
}

/** A food takes one step a tick at most, and a head that is near has the first say. */
function hasStepped({ at }: Food, earlier: readonly SnakeEvent[]): boolean {
  return earlier.some(
    (event) =>
      (event.name === 'foodFled' || event.name === 'foodPulled') && samePoint(event.at, at),
  );
}

function fly(
  state: SnakeState,
  rules: Rules,
  food: Food,
  earlier: readonly SnakeEvent[],
): SnakeStep {
  const { flight } = food;
  if (!flight || hasStepped(food, earlier)) return quietly(state);
  const here = { at: food.at, diagonal: flight.diagonal };
  const next = flight.isDue ? nextCourse(state.board, rules, here) : here;
  // A shell is solid, so near a head it hovers.
  const hovers = food.shell && ![here.at, next.at].every(farFromHeads(state, rules));
  const { at, diagonal } = hovers ? here : next;
  const flown = { ...food, at, flight: { diagonal, isDue: !flight.isDue } };
  return {
    state: changeFood(state, rules, food, flown),
    events: diagonal === flight.diagonal ? [] : [{ name: 'foodBounced', at }],
  };
}

/** Moves a goal that flies to the first cell of its flight that the head can get to in time. */
function intercept({ view, rules, snake }: Forecast, goal: Goal): Goal {
  const { flight, shell } = foodAt(view, goal.at) ?? {};
  if (!flight || shell) return goal;
  const board = withOccupant(view.board, goal.at, Cell.Empty);
  let course: Course = { at: goal.at, diagonal: flight.diagonal };
  for (let move = 1; move <= FORESIGHT; move++) {
    if (movesApart(rules.terrain, snake.head, course.at) <= move) break;
    if ((move % 2 === 1) === flight.isDue) course = nextCourse(board, rules, course);
  }
  return { ...goal, at: course.at };
}

export const flying = defineMechanic({
  setting: flag('flying'),
  actions: () => ({
    before: { restock: forEachLooseFood(fly) },
    after: { stock: forEachLooseFood(takeOff), restock: forEachLooseFood(takeOff) },
  }),
  amend: (base) => ({
    dress(cell, food) {
      const wings = food.flight ? FLIES_BIT | (food.flight.diagonal << DIAGONAL_SHIFT) : 0;
      return base.dress(cell, food) | wings;
    },
    advise(plain) {
      const forecast = base.advise(plain);
      return { ...forecast, goals: forecast.goals.map((goal) => intercept(forecast, goal)) };
    },
  }),
});
