/** The shape of a board: which cell is next to which, and how far apart two cells are. */
import { moved, type Direction, type Point, type Size } from '@engine/geometry';

export interface Terrain extends Size {
  /** The next cell in a direction. It may lie off the board. */
  readonly neighbour: (cell: Point, direction: Direction) => Point;
  /** How many columns and rows lie between two cells, by the shortest way. */
  readonly gap: (a: Point, b: Point) => Point;
}

/** A rectangle that ends at its edges. */
export function boundedTerrain({ width, height }: Size): Terrain {
  return {
    width,
    height,
    neighbour: moved,
    gap: (a, b) => ({ x: Math.abs(a.x - b.x), y: Math.abs(a.y - b.y) }),
  };
}

/** The Chebyshev distance: the greater of the gaps along the two axes. */
export function cellsApart({ gap }: Terrain, a: Point, b: Point): number {
  const { x, y } = gap(a, b);
  return Math.max(x, y);
}

/** The Manhattan distance: the moves between two cells on an empty board. */
export function movesApart({ gap }: Terrain, a: Point, b: Point): number {
  const { x, y } = gap(a, b);
  return x + y;
}
