/** Lock delay with move reset: a landed piece locks in half a second, unless it is moved. */
import { TICKS_PER_SECOND } from './gravity';
import { bottomOf, type Piece } from './pieces';

export const LOCK_DELAY_TICKS = TICKS_PER_SECOND / 2;
export const MAX_LOCK_RESETS = 15;

export interface LockDelay {
  /** The lowest row that the piece has reached. Falling lower clears both counts below. */
  readonly lowestRow: number;
  /** Ticks waited since the last reset. */
  readonly ticks: number;
  /** Move resets used. */
  readonly restarts: number;
}

export function newLockDelay(piece: Piece): LockDelay {
  return { lowestRow: bottomOf(piece), ticks: 0, restarts: 0 };
}

/** The delay once gravity or a drop has taken the piece to a new place. */
export function afterFall(delay: LockDelay, piece: Piece): LockDelay {
  return bottomOf(piece) > delay.lowestRow ? newLockDelay(piece) : delay;
}

/** A shift or rotation uses a reset if the piece has landed, or if it kicks the piece upward. */
export function afterMove(delay: LockDelay, from: Piece, to: Piece): LockDelay {
  const usesReset = delay.ticks > 0 || delay.restarts > 0 || to.y < from.y;
  const restarted = { ...delay, ticks: 0, restarts: delay.restarts + 1 };
  return afterFall(usesReset && !isOutOfResets(delay) ? restarted : delay, to);
}

/** With no resets left the delay also runs in mid-air, so an upward wall kick gains no time. */
export function isOutOfResets({ restarts }: LockDelay): boolean {
  return restarts >= MAX_LOCK_RESETS;
}

export function hasExpired({ ticks }: LockDelay): boolean {
  return ticks >= LOCK_DELAY_TICKS;
}
