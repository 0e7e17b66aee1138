/** How cells lie to each other on a board whose edges may wrap. */
import { DIRECTIONS, moved, type Direction, type Point } from '@engine/geometry';
import { cellAt, type Grid } from '@engine/grid';
import { isWall } from './cell';
import type { SnakeSettings } from './settings';

export type Terrain = Pick<SnakeSettings, 'width' | 'height' | 'edges'>;

/** The next cell in a direction. Beyond a solid edge it lies off the board. */
export function neighbour(terrain: Terrain, cell: Point, direction: Direction): Point {
  const next = moved(cell, direction);
  if (terrain.edges === 'solid') return next;
  const { width, height } = terrain;
  return { x: (next.x + width) % width, y: (next.y + height) % height };
}

/** The greater of the two distances along the axes, by the shortest way round. */
export function cellsApart({ width, height, edges }: Terrain, a: Point, b: Point): number {
  const along = (gap: number, size: number): number =>
    edges === 'wrap' ? Math.min(gap, size - gap) : gap;
  return Math.max(along(Math.abs(a.x - b.x), width), along(Math.abs(a.y - b.y), height));
}

/** A test for the cells that no wall cuts off from these starts. Snakes move, so none counts. */
export function reachableFrom(
  terrain: Terrain,
  board: Grid,
  starts: readonly Point[],
): (cell: Point) => boolean {
  const keyOf = ({ x, y }: Point): number => y * terrain.width + x;
  const reached = new Set(starts.map(keyOf));
  const queue = [...starts];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(terrain, cell, direction);
      const value = cellAt(board, next);
      if (value === undefined || isWall(value) || reached.has(keyOf(next))) continue;
      reached.add(keyOf(next));
      queue.push(next);
    }
  }
  return (cell) => reached.has(keyOf(cell));
}
