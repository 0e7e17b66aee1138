/** Reads swipes from the path of a finger, as it moves. */
import type { Direction, Point } from '@engine/geometry';

/** How far a finger goes, in CSS pixels, before its direction counts. */
export const SWIPE_DISTANCE = 18;
/** How much longer one axis must be than the other. A diagonal says nothing. */
const DOMINANCE = 1.25;

/** Whether a finger has done more than tremble. */
export function isStroke(from: Point, to: Point): boolean {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) >= SWIPE_DISTANCE;
}

/** The way from one point to another, or null if it is too short or too slanted to tell. */
export function swipeBetween(from: Point, to: Point): Direction | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  if (!isStroke(from, to)) return null;
  if (across >= down * DOMINANCE) return dx > 0 ? 'right' : 'left';
  if (down >= across * DOMINANCE) return dy > 0 ? 'down' : 'up';
  return null;
}
