/** The past of a turn-based game. It keeps every few states, and plays the moves between them again. */
import type { Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { SnakeState } from '../../core/state';
import { atRest, firstStep, type Stepper } from './moves';

/** A state, and the moves made since. */
interface Stretch {
  readonly from: SnakeState;
  readonly moves: readonly Direction[];
}

export type History = readonly Stretch[];

const MOVES_PER_STRETCH = 16;

/** `before` is the state in which the move was made. */
export function withMove(history: History, before: SnakeState, move: Direction): History {
  const last = history.at(-1);
  return last && last.moves.length < MOVES_PER_STRETCH
    ? history.with(-1, { ...last, moves: [...last.moves, move] })
    : [...history, { from: before, moves: [move] }];
}

/** The state before the last move, and its own history. There must be a move to take back. */
export function withoutMove(stepper: Stepper, history: History): [SnakeState, History] {
  const { from, moves: all } = itemAt(history, -1);
  const moves = all.slice(0, -1);
  const state = moves.reduce(
    (now, way) => atRest(stepper, firstStep(stepper, now, way).state),
    from,
  );
  return [state, moves.length > 0 ? history.with(-1, { from, moves }) : history.slice(0, -1)];
}
