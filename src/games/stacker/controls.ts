/** What each input does, and the repeat of a held key, which is timed in ticks. */
import { quietly } from '@engine/pipeline';
import { hold } from './locking';
import { hardDrop, move, nudgeDown, turn } from './moves';
import type { Side } from './rotation';
import type { Change, Keys, StackerInput, StackerState } from './types';

const REPEAT_DELAY_TICKS = 10;
const REPEAT_TICKS = 2;

export const NO_KEYS: Keys = { sides: [], repeatIn: 0, isDownHeld: false };

function withKeys(state: StackerState, change: Partial<Keys>): StackerState {
  return { ...state, keys: { ...state.keys, ...change } };
}

function pressSide(state: StackerState, side: Side): Change {
  const { sides } = state.keys;
  if (sides.includes(side)) return quietly(state);
  return move(withKeys(state, { sides: [...sides, side], repeatIn: REPEAT_DELAY_TICKS }), side);
}

/** If the other side is still held it takes over, after the full delay. */
function releaseSide(state: StackerState, side: Side): Change {
  const { sides, repeatIn } = state.keys;
  return quietly(
    withKeys(state, {
      sides: sides.filter((other) => other !== side),
      repeatIn: sides.at(-1) === side ? REPEAT_DELAY_TICKS : repeatIn,
    }),
  );
}

function pressDown(state: StackerState): Change {
  return state.keys.isDownHeld ? quietly(state) : nudgeDown(withKeys(state, { isDownHeld: true }));
}

export const CONTROLS: Readonly<Record<StackerInput, (state: StackerState) => Change>> = {
  left: (state) => pressSide(state, 'left'),
  right: (state) => pressSide(state, 'right'),
  down: pressDown,
  drop: hardDrop,
  turnLeft: (state) => turn(state, 'left'),
  turnRight: (state) => turn(state, 'right'),
  hold,
  releaseLeft: (state) => releaseSide(state, 'left'),
  releaseRight: (state) => releaseSide(state, 'right'),
  releaseDown: (state) => quietly(withKeys(state, { isDownHeld: false })),
  releaseAll: (state) => quietly(withKeys(state, NO_KEYS)),
};

export function repeatHeldSide(state: StackerState): Change {
  const { sides, repeatIn } = state.keys;
  const side = sides.at(-1);
  if (!side) return quietly(state);
  if (repeatIn > 0) return quietly(withKeys(state, { repeatIn: repeatIn - 1 }));
  // This tick is the first of those until the next repeat.
  return move(withKeys(state, { repeatIn: REPEAT_TICKS - 1 }), side);
}
