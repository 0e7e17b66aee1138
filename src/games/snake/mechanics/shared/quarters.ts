/** A layout is drawn in the top left quarter and mirrored into the others, so it favours no player. */
import type { Point, Size } from '@engine/geometry';
import { range } from '@engine/lists';

/** A cell, and its images at the top right, the bottom left and the bottom right. */
export function imagesOf({ width, height }: Size, { x, y }: Point): [Point, Point, Point, Point] {
  const [right, bottom] = [width - 1 - x, height - 1 - y];
  return [
    { x, y },
    { x: right, y },
    { x, y: bottom },
    { x: right, y: bottom },
  ];
}

/** The size of a quarter, without the middle rows and columns that part it from the others. */
export function quarterOf({ width, height }: Size): Size {
  return { width: Math.floor((width - 1) / 2), height: Math.floor((height - 1) / 2) };
}

/** The cells of a rectangle, in reading order. */
export function rectangle(corner: Point, { width, height }: Size): Point[] {
  return range(height).flatMap((y) =>
    range(width).map((x) => ({ x: corner.x + x, y: corner.y + y })),
  );
}
