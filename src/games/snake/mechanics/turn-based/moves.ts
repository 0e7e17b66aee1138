/** One key's worth of play in a turn-based game: its own step, and those that the board then forces. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { Cell } from '../../core/cell';
import type { Rules, Rulings } from '../../core/rules';
import { headOf } from '../../core/snake';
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

/** Null if the key is the way back, or if a crash would follow before the player's next choice. */
export function safeMove(stepper: Stepper, state: SnakeState, way: Direction): SafeMove | null {
  if (!steers(state, stepper.rules, turnTo(way))) return null;
  const first = firstStep(stepper, state, way);
  const rest = atRest(stepper, first.state);
  const isFatal = rest.outcome?.result !== 'won' && rest.snakes.some(({ crash }) => crash);
  return isFatal ? null : { first, rest };
}

/** Bare cells are tried first: a move into one is seldom fatal, and is the quickest to play. */
export function hasSafeMove(stepper: Stepper, state: SnakeState): boolean {
  const head = headOf(itemAt(state.snakes, 0));
  const isBare = (way: Direction): boolean =>
    cellAt(state.board, stepper.rules.terrain.neighbour(head, way)) === Cell.Empty;
  const ways = DIRECTIONS.toSorted((a, b) => Number(isBare(b)) - Number(isBare(a)));
  return ways.some((way) => safeMove(stepper, state, way));
}
