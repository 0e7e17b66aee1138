/** Where the tunnels lie. That follows from the settings alone, because they are part of the terrain. */
import { DIRECTIONS, isInside, moved, type Point, type Size } from '@engine/geometry';
import { range } from '@engine/lists';
import { valueIn } from '../../core/setting';
import { snakeCount, type BaseSettings } from '../../core/settings';
import { boundedTerrain, cellsApart, movesApart } from '../../core/terrain';
import { isMazeWall, MAZE } from '../shared/maze-walls';
import { imagesOf, quarterOf, rectangle } from '../shared/quarters';

export type Tunnel = readonly [Point, Point];

/** Mouths are this far apart at least, so no cell is at the door of two. */
const SPACING = 3;
/** The free cells that a head should find beyond a mouth. */
const RUNWAY = 3;
/** How many cells from its ideal place a mouth moves to gain one cell of runway. */
const RUNWAY_WORTH = 3;

/** Each place and its three images hold two tunnels. */
function idealPlaces({ width, height }: Size): Point[] {
  return [
    { x: Math.floor(width / 6), y: Math.floor(height / 3) },
    { x: Math.floor((3 * width) / 8), y: Math.floor(height / 6) },
  ];
}

function isOpen(settings: BaseSettings, cell: Point): boolean {
  return isInside(settings, cell) && !isMazeWall(valueIn(settings, MAZE), settings, cell);
}

/** With open cells all round it, a mouth seals nothing off. */
function fits(settings: BaseSettings, cell: Point, taken: readonly Point[]): boolean {
  const [, ...images] = imagesOf(settings, cell);
  const block = rectangle({ x: cell.x - 1, y: cell.y - 1 }, { width: 3, height: 3 });
  const terrain = boundedTerrain(settings);
  return (
    block.every((one) => isOpen(settings, one)) &&
    [...taken, ...images].every((other) => cellsApart(terrain, cell, other) >= SPACING)
  );
}

function shortestRunway(settings: BaseSettings, cell: Point): number {
  const isBarredAfter = (steps: number): boolean =>
    DIRECTIONS.some((way) => !isOpen(settings, moved(cell, way, steps + 1)));
  return range(RUNWAY).find(isBarredAfter) ?? RUNWAY;
}

function bestPlace(settings: BaseSettings, ideal: Point, taken: readonly Point[]): Point[] {
  const cost = (cell: Point): number =>
    movesApart(boundedTerrain(settings), cell, ideal) -
    RUNWAY_WORTH * shortestRunway(settings, cell);
  return rectangle({ x: 0, y: 0 }, quarterOf(settings))
    .filter((cell) => fits(settings, cell, taken))
    .map((cell) => ({ cell, cost: cost(cell) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 1)
    .map(({ cell }) => cell);
}

/** As many tunnels as fit, up to `count`. They cross the board from corner to corner. */
export function tunnelsFor(settings: BaseSettings, count: number): Tunnel[] {
  const places = idealPlaces(settings).reduce<Point[]>(
    (taken, ideal) => [...taken, ...bestPlace(settings, ideal, taken)],
    [],
  );
  return places
    .flatMap((place, index): Tunnel[] => {
      const [topLeft, topRight, bottomLeft, bottomRight] = imagesOf(settings, place);
      // Rivals start left and right, so one diagonal without the other would favour a side.
      const isOdd = count === 2 * index + 1;
      if (isOdd && snakeCount(settings) > 1) return [[topLeft, topRight]];
      return [
        [topLeft, bottomRight],
        [topRight, bottomLeft],
      ];
    })
    .slice(0, count);
}
