/** Reads Stacker's inputs from the path of one finger. Places are in cells, and times in milliseconds. */
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import type { StackerInput } from '@games/stacker/types';

/** A finger that stays this near, and lifts this soon, has tapped. */
const TAP = { reach: 0.5, ms: 500 };
/** The piece follows once the finger is this far from it. Above a half, so that a tremble moves nothing. */
const FOLLOW = 0.7;
/** A flick is this long, and this fast in cells a millisecond. */
const FLICK = { length: 1.5, speed: 0.025 };
/** Speed and direction are judged over this much of the path. */
const RECENT_MS = 80;
/** A stroke that is this much more upright than level shifts no column, so a drop lands where it was aimed. */
const UPRIGHT = 1.5;

export interface Sample extends Point {
  readonly ms: number;
}

export interface Gesture {
  readonly start: Sample;
  /** The last samples, from the latest one that is older than `RECENT_MS`. */
  readonly recent: readonly [Sample, ...Sample[]];
  /** The place of the finger that the piece has followed to. */
  readonly anchor: Point;
  readonly hasMoved: boolean;
  /** Its piece is gone. It may shift the next one, but must not drop what it was never aimed at. */
  readonly isSpent: boolean;
}

export interface Reading {
  readonly gesture: Gesture;
  readonly inputs: readonly StackerInput[];
}

export function landed(start: Sample): Gesture {
  return { start, recent: [start], anchor: start, hasMoved: false, isSpent: false };
}

function withSample({ recent }: Gesture, now: Sample): Gesture['recent'] {
  const oldest = recent.findLast(({ ms }) => now.ms - ms >= RECENT_MS) ?? recent[0];
  return [oldest, ...recent.slice(recent.indexOf(oldest) + 1), now];
}

function strokeOf(from: Sample, to: Sample): { isUpright: boolean; speed: number } {
  const down = to.y - from.y;
  const isUpright = Math.abs(down) > UPRIGHT * Math.abs(to.x - from.x);
  // A finger at rest sends nothing, so an old sample is where it set off from a moment ago.
  const ms = Math.min(to.ms - from.ms, 2 * RECENT_MS);
  return { isUpright, speed: isUpright ? down / Math.max(1, ms) : 0 };
}

/** The whole cells by which the piece follows a finger that is this far away. */
function cellsToFollow(distance: number): number {
  return Math.sign(distance) * Math.floor(Math.abs(distance) + 1 - FOLLOW);
}

function times(count: number, input: StackerInput): StackerInput[] {
  return range(Math.max(0, count)).map(() => input);
}

/** Drags the piece. A stroke that may still be a flick lowers nothing, as a hard drop pays more. */
export function dragged(gesture: Gesture, now: Sample): Reading {
  const { start, anchor, isSpent } = gesture;
  const recent = withSample(gesture, now);
  const hasMoved = gesture.hasMoved || Math.hypot(now.x - start.x, now.y - start.y) > TAP.reach;
  const { isUpright, speed } = strokeOf(recent[0], now);
  const columns = isUpright ? 0 : cellsToFollow(now.x - anchor.x);
  const isLowering = isUpright && speed > 0 && speed < FLICK.speed && !isSpent;
  const rows = isLowering ? Math.max(0, Math.floor(now.y - anchor.y)) : 0;
  // What a finger drifts across its stroke is forgotten, or it would add up to a move.
  const followed = isUpright
    ? { x: now.x, y: Math.min(now.y, anchor.y + rows) }
    : { x: anchor.x + columns, y: now.y };
  return {
    gesture: { ...gesture, recent, hasMoved, anchor: hasMoved ? followed : anchor },
    inputs: [
      ...times(-columns, 'nudgeLeft'),
      ...times(columns, 'nudgeRight'),
      ...times(rows, 'nudgeDown'),
    ],
  };
}

/** What a finger does as it lifts: a tap turns, a flick down drops, and a flick up holds. */
export function lifted(gesture: Gesture, now: Sample): StackerInput | null {
  if (gesture.isSpent) return null;
  if (!gesture.hasMoved) return now.ms - gesture.start.ms <= TAP.ms ? 'turnRight' : null;
  const [from] = withSample(gesture, now);
  const { speed } = strokeOf(from, now);
  if (Math.abs(speed) < FLICK.speed || Math.abs(now.y - from.y) < FLICK.length) return null;
  return speed > 0 ? 'drop' : 'hold';
}
