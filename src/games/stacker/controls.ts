/** What each input does, and the auto-repeat of a held Left or Right key. */
import { quietly } from '@engine/pipeline';
import { hold } from './locking';
import { hardDrop, rotate, shift, softDropOneRow } from './moves';
import type { Side } from './rotation';
import type { StackerStep, HeldKeys, StackerInput, StackerState } from './types';

/** Delayed auto shift (DAS): how long a key is held before it starts to repeat. */
const DAS_TICKS = 10;
/** Auto-repeat rate (ARR): the time between repeats. */
const ARR_TICKS = 2;

export const NO_KEYS: HeldKeys = { sides: [], repeatIn: 0, isDownHeld: false };

function withKeys(state: StackerState, change: Partial<HeldKeys>): StackerState {
  return { ...state, keys: { ...state.keys, ...change } };
}

function pressSide(state: StackerState, side: Side): StackerStep {
  const { sides } = state.keys;
  if (sides.includes(side)) return quietly(state);
  return shift(withKeys(state, { sides: [...sides, side], repeatIn: DAS_TICKS }), side);
}

/** If the other side is still held it takes over, after a full DAS delay. */
function releaseSide(state: StackerState, side: Side): StackerStep {
  const { sides, repeatIn } = state.keys;
  return quietly(
    withKeys(state, {
      sides: sides.filter((other) => other !== side),
      repeatIn: sides.at(-1) === side ? DAS_TICKS : repeatIn,
    }),
  );
}

function pressDown(state: StackerState): StackerStep {
  return state.keys.isDownHeld
    ? quietly(state)
    : softDropOneRow(withKeys(state, { isDownHeld: true }));
}

export const CONTROLS: Readonly<Record<StackerInput, (state: StackerState) => StackerStep>> = {
  left: (state) => pressSide(state, 'left'),
  right: (state) => pressSide(state, 'right'),
  down: pressDown,
  drop: hardDrop,
  turnLeft: (state) => rotate(state, 'left'),
  turnRight: (state) => rotate(state, 'right'),
  hold,
  releaseLeft: (state) => releaseSide(state, 'left'),
  releaseRight: (state) => releaseSide(state, 'right'),
  releaseDown: (state) => quietly(withKeys(state, { isDownHeld: false })),
  releaseAll: (state) => quietly(withKeys(state, NO_KEYS)),
};

export function autoShift(state: StackerState): StackerStep {
  const { sides, repeatIn } = state.keys;
  const side = sides.at(-1);
  if (!side) return quietly(state);
  if (repeatIn > 0) return quietly(withKeys(state, { repeatIn: repeatIn - 1 }));
  // Less one, because this tick counts toward the next repeat.
  return shift(withKeys(state, { repeatIn: ARR_TICKS - 1 }), side);
}
