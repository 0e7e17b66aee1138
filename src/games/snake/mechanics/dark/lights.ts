/** The pools of light on a dark board. The page and the computer players both read them here. */
import type { Point } from '@engine/geometry';

export interface Light {
  /** It may lie off the board, where light comes round a wrapping edge. */
  readonly at: Point;
  /** In cells. */
  readonly radius: number;
}

declare module '../../core/state' {
  interface SnakeView {
    /** Where there are any, nothing else of the board can be seen but its warnings. */
    readonly lights?: readonly Light[];
  }
}

export function isLit(lights: readonly Light[], x: number, y: number): boolean {
  return lights.some(({ at, radius }) => {
    const [across, down] = [at.x - x, at.y - y];
    return across * across + down * down <= radius * radius;
  });
}
