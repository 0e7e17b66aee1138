/** What each input does, and what a held key goes on doing. */
import { applyRules, quietly } from '@engine/pipeline';
import { handlingOf } from './handling';
import { hold } from './locking';
import { hardDrop, rotate, shift, softDrop } from './moves';
import type { Side } from './rotation';
import type { StackerStep, HeldKeys, StackerInput, StackerState } from './types';

export const NO_KEYS: HeldKeys = { sides: [], repeatIn: 0, isDownHeld: false };

function withKeys(state: StackerState, change: Partial<HeldKeys>): StackerState {
  return { ...state, keys: { ...state.keys, ...change } };
}

function pressSide(state: StackerState, side: Side): StackerStep {
  const { sides } = state.keys;
  if (sides.includes(side)) return quietly(state);
  const repeatIn = handlingOf(state).repeatDelay;
  return shift(withKeys(state, { sides: [...sides, side], repeatIn }), side);
}

/** If the other side is still held it takes over, after a full DAS delay. */
function releaseSide(state: StackerState, side: Side): StackerStep {
  const { sides, repeatIn } = state.keys;
  return quietly(
    withKeys(state, {
      sides: sides.filter((other) => other !== side),
      repeatIn: sides.at(-1) === side ? handlingOf(state).repeatDelay : repeatIn,
    }),
  );
}

/** One row down at once, so that the shortest tap counts. */
function pressDown(state: StackerState): StackerStep {
  return state.keys.isDownHeld
    ? quietly(state)
    : softDrop(withKeys(state, { isDownHeld: true }), 1);
}

export const CONTROLS: Readonly<Record<StackerInput, (state: StackerState) => StackerStep>> = {
  left: (state) => pressSide(state, 'left'),
  right: (state) => pressSide(state, 'right'),
  down: pressDown,
  drop: hardDrop,
  turnLeft: (state) => rotate(state, 'left'),
  turnRight: (state) => rotate(state, 'right'),
  halfTurn: (state) => rotate(state, 'half'),
  hold,
  nudgeLeft: (state) => shift(state, 'left'),
  nudgeRight: (state) => shift(state, 'right'),
  nudgeDown: (state) => softDrop(state, 1),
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
  const { repeatRate } = handlingOf(state);
  // Less one, because this tick counts toward the next repeat.
  const repeating = withKeys(state, { repeatIn: repeatRate - 1 });
  return repeatRate === 0 ? quietly(repeating) : shift(repeating, side);
}

function repeatInstantly(state: StackerState): StackerStep {
  const side = state.keys.sides.at(-1);
  return side && state.keys.repeatIn < 0 ? shift(state, side, Infinity) : quietly(state);
}

function softDropInstantly(state: StackerState): StackerStep {
  const isInstant = state.keys.isDownHeld && handlingOf(state).softDrop === 'instant';
  return isInstant ? softDrop(state, Infinity) : quietly(state);
}

/** Takes the piece as far as the held keys do at an instant setting: sideways first, and then down. */
export function moveInstantly(state: StackerState): StackerStep {
  return applyRules([repeatInstantly, softDropInstantly], state);
}
