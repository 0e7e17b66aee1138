/** The ball's size and speeds. */
import { boxAround, type Box } from '@engine/box';
import type { Point } from '@engine/geometry';

export const BALL_RADIUS = 7;
export const MAX_DX = 6;
/** Vertical speeds, in units a tick. */
export const BALL_SPEED = { slow: 3, normal: 4, fast: 5 } as const;

/** The ball collides as its axis-aligned bounding box (AABB), so a hit is on one face only. */
export function ballBox(centre: Point): Box {
  return boxAround(centre, { width: 2 * BALL_RADIUS, height: 2 * BALL_RADIUS });
}

/** Copies only `x` and `y`, so that an event does not carry a whole ball or gift. */
export function positionOf({ x, y }: Point): Point {
  return { x, y };
}
