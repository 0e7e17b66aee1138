/** One key's worth of play in a turn-based game: its own step, and those that the board then forces. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { Cell } from '../../core/cell';
import type { Rules, Rulings } from '../../core/rules';
import { headingOf, headOf } from '../../core/snake';
import type { SnakeState, SnakeStep, Turn } from '../../core/state';
import { steers } from '../../tick-stages/steer';

/** The rules, and their step as it would be in real time. */
export interface Stepper {
  readonly rules: Rules;
  readonly step: Rulings['step'];
}

/** Whether the next step is not the player's to choose, as on ice or after a flip. */
export function isCarried({ snakes, outcome }: SnakeState): boolean {
  return !outcome && snakes.some(({ forced, resting }) => !!forced || !!resting);
}

function turnTo(direction: Direction): Turn {
  return { type: 'turn', player: 0, direction };
}

export function firstStep({ rules, step }: Stepper, state: SnakeState, way: Direction): SnakeStep {
  return step(state, rules, [turnTo(way)]);
}

/** The state in which the player next has a choice. No ride is longer than the board has cells. */
export function atRest({ rules, step }: Stepper, start: SnakeState): SnakeState {
  let state = start;
  for (
    let left = rules.terrain.width * rules.terrain.height;
    left > 0 && isCarried(state);
    left--
  ) {
    state = step(state, rules, []).state;
  }
  return state;
}

/** A key's own step, and the state in which the player next has a choice. */
export interface SafeMove {
  readonly first: SnakeStep;
  readonly rest: SnakeState;
}

function playMove(stepper: Stepper, state: SnakeState, way: Direction): SafeMove | null {
  if (!steers(state, stepper.rules, turnTo(way))) return null;
  const first = firstStep(stepper, state, way);
  const rest = atRest(stepper, first.state);
  const isFatal = rest.outcome?.result !== 'won' && rest.snakes.some(({ crash }) => crash);
  return isFatal ? null : { first, rest };
}

/** The move that `hasSafeMove` tried last is most often the one that the player makes next. */
let lastMove:
  { rules: Rules; state: SnakeState; way: Direction; move: SafeMove | null } | undefined;

function haveSameMembers(a: SnakeState, b: SnakeState): boolean {
  const keys = Object.keys(a) as (keyof SnakeState)[];
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

/** Null if the key is the way back, or if a crash would follow before the player's next choice. */
export function safeMove(stepper: Stepper, state: SnakeState, way: Direction): SafeMove | null {
  const { rules } = stepper;
  if (lastMove?.rules !== rules || lastMove.way !== way || !haveSameMembers(lastMove.state, state))
    lastMove = { rules, state, way, move: playMove(stepper, state, way) };
  return lastMove.move;
}

/** Bare cells are tried first, as a move into one is seldom fatal, and of those the one ahead. */
export function hasSafeMove(stepper: Stepper, state: SnakeState): boolean {
  const snake = itemAt(state.snakes, 0);
  const isBare = (way: Direction): boolean =>
    cellAt(state.board, stepper.rules.terrain.neighbour(headOf(snake), way)) === Cell.Empty;
  const rank = (way: Direction): number =>
    2 * Number(isBare(way)) + Number(way === headingOf(snake));
  const ways = DIRECTIONS.toSorted((a, b) => rank(b) - rank(a));
  return ways.some((way) => safeMove(stepper, state, way));
}
