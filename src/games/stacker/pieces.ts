/** The seven tetrominoes, and the cells that each covers in each of its four rotations. */
import type { Point } from '@engine/geometry';
import { cellsWhere } from '@engine/grid';
import { itemAt } from '@engine/lists';

export const SHAPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Shape = (typeof SHAPES)[number];

export const ROTATIONS = 4;

/** A piece in the well. `x` and `y` are the top left of the square box that it turns in. */
export interface Piece extends Point {
  readonly shape: Shape;
  /** Quarter turns to the right: 0 to 3 are the Super Rotation System's 0, R, 2 and L. */
  readonly rotation: number;
}

/** The top rows of each shape's box, in the rotation that it spawns in. */
const SPAWN_ORIENTATIONS: Readonly<Record<Shape, readonly string[]>> = {
  I: ['....', '####'],
  J: ['#..', '###'],
  L: ['..#', '###'],
  O: ['##', '##'],
  S: ['.##', '##.'],
  T: ['.#.', '###'],
  Z: ['##.', '.##'],
};

/** The side of the box that a shape turns in. */
export function boxSizeOf(shape: Shape): number {
  return itemAt(SPAWN_ORIENTATIONS[shape], 0).length;
}

function cellsInBox(shape: Shape, rotation: number): Point[] {
  if (rotation === 0) {
    const box = SPAWN_ORIENTATIONS[shape].map((row) =>
      Array.from(row, (mark) => Number(mark === '#')),
    );
    return cellsWhere(box, Boolean);
  }
  const last = boxSizeOf(shape) - 1;
  return cellsInBox(shape, rotation - 1).map(({ x, y }) => ({ x: last - y, y: x }));
}

export function cellsOf({ shape, rotation, x, y }: Piece): Point[] {
  return cellsInBox(shape, rotation).map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

/** The lowest row that a piece covers. */
export function bottomOf(piece: Piece): number {
  return Math.max(...cellsOf(piece).map(({ y }) => y));
}

export function shifted(piece: Piece, right: number, down: number): Piece {
  return { ...piece, x: piece.x + right, y: piece.y + down };
}
