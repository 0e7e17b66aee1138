/** Finds cells by what they hold. It allocates only for a match, so it can run on every tick. */
import { isInside, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { kindOf } from '../../core/cell';
import { floorKindOf } from '../../core/floor';
import type { Terrain } from '../../core/terrain';
import type { Thing } from '../../core/things';

/** The cells whose values pass a test, in reading order. Bare cells are not tested. */
export function cellsHolding(board: Grid, test: (value: number) => boolean): Point[] {
  const cells: Point[] = [];
  board.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const value = row[x];
      if (value && test(value)) cells.push({ x, y });
    }
  });
  return cells;
}

/** Tests whether a cell's occupant or floor is one of the things that have a trait. */
export function hasTrait(
  things: readonly Thing[],
  trait: keyof Thing,
): (value?: number) => boolean {
  const kinds = new Set(things.filter((thing) => thing[trait]).map(({ cell }) => cell));
  return (value = 0) => kinds.has(kindOf(value)) || kinds.has(floorKindOf(value));
}

/** A cell and the eight round it, as far as they are on the board. */
export function blockAround(terrain: Terrain, centre: Point): Point[] {
  const { neighbour } = terrain;
  return [neighbour(centre, 'up'), centre, neighbour(centre, 'down')]
    .flatMap((cell) => [neighbour(cell, 'left'), cell, neighbour(cell, 'right')])
    .filter((cell) => isInside(terrain, cell));
}
