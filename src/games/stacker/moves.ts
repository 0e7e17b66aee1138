/** The ways that the active piece gets to a new place: moving, turning, falling and dropping. */
import { quietly } from '@engine/pipeline';
import { SOFT_DROP_FACTOR, fallIn } from './gravity';
import { afterFall, afterMove, hasRunOut } from './lock-delay';
import { lock } from './locking';
import { shifted, type Piece } from './pieces';
import { turned, type Side } from './rotation';
import { HARD_DROP_POINTS, SOFT_DROP_POINTS, levelOf, withPoints } from './scoring';
import type { Change, StackerState } from './types';
import { fallen, fits, placeOf } from './well';

function steerTo(state: StackerState, piece: Piece, name: 'pieceMoved' | 'pieceTurned'): Change {
  const delay = afterMove(state.active.delay, state.active.piece, piece);
  const active = { ...state.active, piece, delay, wasTurnedLast: name === 'pieceTurned' };
  return { state: { ...state, active }, events: [{ name, at: placeOf(piece) }] };
}

export function move(state: StackerState, side: Side): Change {
  const piece = shifted(state.active.piece, side === 'right' ? 1 : -1, 0);
  return fits(state.well, piece) ? steerTo(state, piece, 'pieceMoved') : quietly(state);
}

export function turn(state: StackerState, side: Side): Change {
  const { piece: from, delay } = state.active;
  const piece = turned(state.well, from, side);
  // Without this, kicks could keep a piece that is due to lock in the air for ever.
  if (!piece || (hasRunOut(delay) && piece.y < from.y)) return quietly(state);
  return steerTo(state, piece, 'pieceTurned');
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

/** One row down at once, so that the shortest tap on Down counts. */
export function nudgeDown(state: StackerState): Change {
  return quietly(lower(state, 1, SOFT_DROP_POINTS));
}

export function hardDrop(state: StackerState): Change {
  const landed = lower(state, Infinity, HARD_DROP_POINTS);
  const { piece } = landed.active;
  const rows = piece.y - state.active.piece.y;
  const { state: next, events } = lock(landed);
  return { state: next, events: [{ name: 'pieceDropped', at: placeOf(piece), rows }, ...events] };
}

/** One tick of gravity. No move or turn touches its progress. */
export function fall(state: StackerState): Change {
  const { active, keys, tally } = state;
  const [ticks, points] = keys.isDownHeld ? [SOFT_DROP_FACTOR, SOFT_DROP_POINTS] : [1, 0];
  const { rows, progress } = fallIn(ticks, levelOf(tally), active.progress);
  return quietly(lower({ ...state, active: { ...active, progress } }, rows, points));
}
