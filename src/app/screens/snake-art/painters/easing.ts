/** Curves that the snake's motions share. */
import { clamp } from '@engine/geometry';

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far a value is from one bound to another, from 0 to 1. */
export function shareOf(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Rises from 0 to 1 and falls again between two bounds. */
export function hump(value: number, from: number, to: number): number {
  return (1 - Math.cos(2 * Math.PI * shareOf(value, from, to))) / 2;
}

/** Grows from 0 to 1, and overshoots a little on the way. */
export function springOut(share: number): number {
  const left = share - 1;
  return 1 + left * left * (3 * left + 2);
}

/** From one angle toward another, the short way round. */
export function lerpAngle(from: number, to: number, share: number): number {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;
}
