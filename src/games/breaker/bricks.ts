/** The kinds of brick, what a hit does to each, and where they lie in the arena. */
import type { Box } from '@engine/box';
import type { Point, Size } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';

export const BRICK_SIZE: Size = { width: 32, height: 15 };

export const Brick = {
  None: 0,
  White: 1,
  Orange: 2,
  Cyan: 3,
  Green: 4,
  Red: 5,
  Blue: 6,
  Magenta: 7,
  Yellow: 8,
  Silver: 9,
  /** Silver that has taken one hit. */
  Cracked: 10,
  Gold: 11,
} as const;

const POINTS: Readonly<Record<number, number>> = {
  [Brick.White]: 1,
  [Brick.Orange]: 2,
  [Brick.Cyan]: 3,
  [Brick.Green]: 4,
  [Brick.Red]: 6,
  [Brick.Blue]: 7,
  [Brick.Magenta]: 8,
  [Brick.Yellow]: 9,
};

export function pointsOf(brick: number): number {
  return POINTS[brick] ?? 0;
}

export function afterHit(brick: number): number {
  if (brick === Brick.Gold) return Brick.Gold;
  return brick === Brick.Silver ? Brick.Cracked : Brick.None;
}

export function isBreakable(brick: number): boolean {
  return brick !== Brick.None && brick !== Brick.Gold;
}

export function brickAt(bricks: Grid, cell: Point): number {
  return cellAt(bricks, cell) ?? Brick.None;
}

export function brickBox({ x, y }: Point): Box {
  const { width, height } = BRICK_SIZE;
  return { left: x * width, top: y * height, right: (x + 1) * width, bottom: (y + 1) * height };
}

/** The centre of a cell, rounded down to whole units. */
export function brickCentre(cell: Point): Point {
  const { left, top } = brickBox(cell);
  return { x: left + BRICK_SIZE.width / 2, y: top + Math.floor(BRICK_SIZE.height / 2) };
}

/** The cell of the brick that a box overlaps most, or null if it overlaps none. */
export function mostOverlappedBrick(bricks: Grid, box: Box): Point | null {
  const { width, height } = BRICK_SIZE;
  let best: Point | null = null;
  let bestArea = 0;
  for (let y = Math.floor(box.top / height); y * height < box.bottom; y++) {
    for (let x = Math.floor(box.left / width); x * width < box.right; x++) {
      const cell = { x, y };
      const area = brickAt(bricks, cell) === Brick.None ? 0 : overlapArea(box, brickBox(cell));
      if (area > bestArea) [best, bestArea] = [cell, area];
    }
  }
  return best;
}

function overlapArea(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across * down;
}
