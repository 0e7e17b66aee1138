/** The half second that a resting piece waits before it locks, and the limit on restarting it. */
import { TICKS_PER_SECOND } from './gravity';
import { bottomOf, type Piece } from './pieces';

export const LOCK_TICKS = TICKS_PER_SECOND / 2;
export const MAX_RESTARTS = 15;

export interface LockDelay {
  /** The lowest row that the piece has reached. A new one starts the delay afresh. */
  readonly lowestRow: number;
  readonly ticks: number;
  readonly restarts: number;
}

export function freshDelay(piece: Piece): LockDelay {
  return { lowestRow: bottomOf(piece), ticks: 0, restarts: 0 };
}

/** The delay once gravity or a drop has taken the piece to a new place. */
export function afterFall(delay: LockDelay, piece: Piece): LockDelay {
  return bottomOf(piece) > delay.lowestRow ? freshDelay(piece) : delay;
}

/** The delay after a move or turn. In free fall those cost nothing, unless they lift the piece. */
export function afterMove(delay: LockDelay, from: Piece, to: Piece): LockDelay {
  const counts = delay.ticks > 0 || delay.restarts > 0 || to.y < from.y;
  const restarted = { ...delay, ticks: 0, restarts: delay.restarts + 1 };
  return afterFall(counts && !isSpent(delay) ? restarted : delay, to);
}

/** A spent delay runs in the air too, so that kicking a piece off the stack gains no time. */
export function isSpent({ restarts }: LockDelay): boolean {
  return restarts >= MAX_RESTARTS;
}

export function hasRunOut({ ticks }: LockDelay): boolean {
  return ticks >= LOCK_TICKS;
}
