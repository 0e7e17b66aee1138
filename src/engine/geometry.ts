/** Points and the four directions. The origin is at the top left, and y grows downward. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Clockwise from the top. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One unit in each direction. */
export const UNIT: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
};

export function moved({ x, y }: Point, direction: Direction, distance = 1): Point {
  return { x: x + UNIT[direction].x * distance, y: y + UNIT[direction].y * distance };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isInside({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Brings a point that has just left by one edge back in by the other. */
export function wrappedInto({ width, height }: Size, { x, y }: Point): Point {
  return { x: (x + width) % width, y: (y + height) % height };
}
