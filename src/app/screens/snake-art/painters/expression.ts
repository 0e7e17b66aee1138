/** Works out a snake's face from what is round it and what has just happened. */
import type { Point } from '@engine/geometry';
import { hump, shareOf } from './easing';
import type { Face } from './figure';
import type { Pose } from './pen';

export const DAZE_MS = 1800;
export const SQUASH_MS = 600;
/** Between the clocks of rivals, so that they do not blink together. */
export const CLOCK_GAP_MS = 900;
const BLINK = { everyMs: 3700, ms: 240 };
const FLICK = { everyMs: 2300, ms: 460 };
/** A crashed head stays a little flat. */
const DENT = 0.2;

export interface Situation {
  readonly head: Pose;
  readonly foods: readonly Point[];
  /** The game's own time, which paces blinks. Null keeps the face still. */
  readonly clockMs: number | null;
  /** The time since it ran into something, if it is still against that. */
  readonly sinceHitMs?: number;
  readonly hasCrashed: boolean;
  /** Whether its game has yet to start. It waits with its tongue out. */
  readonly isWaiting?: boolean;
}

function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The mouth opens for food that is near and ahead, and shuts on it. */
function gapeFor(head: Pose, food: Point): number {
  const distance = distanceBetween(head, food);
  const aim = Math.cos(Math.atan2(food.y - head.y, food.x - head.x) - head.angle);
  return shareOf(distance, 3, 1.6) * shareOf(distance, 0.1, 0.6) * shareOf(aim, 0.3, 0.85);
}

/** A quick flattening, and a wobble that dies away. */
function squashAfter(ms: number): number {
  const share = shareOf(ms, 0, SQUASH_MS);
  return 1.4 * Math.sin(4 * Math.PI * share) * (1 - share) ** 2;
}

function nowAndThen(clockMs: number | null, { everyMs, ms }: typeof BLINK): number {
  return clockMs === null ? 0 : hump(clockMs % everyMs, everyMs - ms, everyMs);
}

export function faceFor(situation: Situation): Face {
  const { head, foods, clockMs, sinceHitMs, hasCrashed, isWaiting } = situation;
  const squash = sinceHitMs === undefined ? 0 : squashAfter(sinceHitMs);
  if (hasCrashed) {
    const daze = shareOf(sinceHitMs ?? DAZE_MS, 0, DAZE_MS);
    return { gape: 0, blink: 0, tongue: 0, squash: DENT + (1 - DENT) * squash, daze };
  }
  const [target] = foods.toSorted((a, b) => distanceBetween(head, a) - distanceBetween(head, b));
  const gape = Math.max(0, ...foods.map((food) => gapeFor(head, food)));
  const [blink, tongue] = [nowAndThen(clockMs, BLINK), isWaiting ? 1 : nowAndThen(clockMs, FLICK)];
  return { target, gape, blink, tongue: gape > 0 ? 0 : tongue, squash };
}
