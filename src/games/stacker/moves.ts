/** Moves the active piece: shift, rotation, gravity, soft drop and hard drop. */
import { quietly } from '@engine/pipeline';
import { gravityOver } from './gravity';
import { handlingOf } from './handling';
import { afterFall, afterMove, hasExpired } from './lock-delay';
import { lock } from './locking';
import type { Piece } from './pieces';
import { rotateWithKicks, type Side, type Turn } from './rotation';
import { HARD_DROP_POINTS, SOFT_DROP_POINTS, levelOf, withPoints } from './scoring';
import type { StackerStep, StackerState } from './types';
import { fallen, slid, eventCellOf } from './well';

function applyMove(
  state: StackerState,
  piece: Piece,
  name: 'pieceMoved' | 'pieceTurned',
): StackerStep {
  const delay = afterMove(state.active.delay, state.active.piece, piece);
  const active = { ...state.active, piece, delay, wasTurnedLast: name === 'pieceTurned' };
  return { state: { ...state, active }, events: [{ name, at: eventCellOf(piece) }] };
}

/** However far it goes, it is one move, so it restarts the lock delay once. */
export function shift(state: StackerState, side: Side, columns = 1): StackerStep {
  const piece = slid(state.well, state.active.piece, side === 'right' ? columns : -columns);
  return piece === state.active.piece ? quietly(state) : applyMove(state, piece, 'pieceMoved');
}

export function rotate(state: StackerState, turn: Turn): StackerStep {
  const { piece: from, delay } = state.active;
  const piece = rotateWithKicks(state.well, from, turn);
  // Without this, wall kicks could keep a piece that is due to lock in the air for ever.
  if (!piece || (hasExpired(delay) && piece.y < from.y)) return quietly(state);
  return applyMove(state, piece, 'pieceTurned');
}

function lower(state: StackerState, rows: number, pointsPerRow: number): StackerState {
  const { active, well, tally } = state;
  const piece = fallen(well, active.piece, rows);
  const distance = piece.y - active.piece.y;
  if (distance === 0) return state;
  return {
    ...state,
    active: { ...active, piece, delay: afterFall(active.delay, piece), wasTurnedLast: false },
    tally: withPoints(tally, distance * pointsPerRow),
  };
}

/** Lowers the piece at once, and does not lock it. */
export function softDrop(state: StackerState, rows: number): StackerStep {
  return quietly(lower(state, rows, SOFT_DROP_POINTS));
}

export function hardDrop(state: StackerState): StackerStep {
  const landed = lower(state, Infinity, HARD_DROP_POINTS);
  const { piece } = landed.active;
  const rows = piece.y - state.active.piece.y;
  const { state: next, events } = lock(landed);
  return {
    state: next,
    events: [{ name: 'pieceDropped', at: eventCellOf(piece), rows }, ...events],
  };
}

/** One tick of gravity. Shifts and rotations do not reset it, so they cannot stall a fall. */
export function applyGravity(state: StackerState): StackerStep {
  const { active, keys, tally } = state;
  const factor = handlingOf(state).softDrop;
  const [ticks, points] =
    keys.isDownHeld && factor !== 'instant' ? [factor, SOFT_DROP_POINTS] : [1, 0];
  const { rows, progress } = gravityOver(ticks, levelOf(tally), active.progress);
  return quietly(lower({ ...state, active: { ...active, progress } }, rows, points));
}
