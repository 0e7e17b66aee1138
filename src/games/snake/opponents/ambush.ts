/** Where to be when a rival takes a food, so as to be the nearer to the next one. */
import { isInside, type Point } from '@engine/geometry';
import { range } from '@engine/lists';
import type { Forecast, Goal } from '../core/forecast';
import { movesApart, type Terrain } from '../core/terrain';
import { runnersIn } from './foes';

/** The board is judged by a lattice of at most this many cells a side, which bounds the cost. */
const LATTICE_SIDE = 13;

function latticeOf({ width, height }: Terrain): Point[] {
  const along = (side: number): number[] => {
    const count = Math.min(side, LATTICE_SIDE);
    return range(count).map((n) => Math.floor(((n + 0.5) * side) / count));
  };
  return along(height).flatMap((y) => along(width).map((x) => ({ x, y })));
}

/** The cells of the board that are exactly `moves` away, without crossing an edge. */
function cellsAway(terrain: Terrain, { x, y }: Point, moves: number): Point[] {
  return range(moves + 1)
    .flatMap((across) =>
      [x - across, x + across].flatMap((column) =>
        [y - (moves - across), y + (moves - across)].map((row) => ({ x: column, y: row })),
      ),
    )
    .filter((cell) => isInside(terrain, cell));
}

/** Of the places that are `moves` from a head, the one that wins the most cells from `food`. A draw counts half. */
export function ambushFor(terrain: Terrain, head: Point, food: Point, moves: number): Point {
  const cells = latticeOf(terrain).map((at) => ({ at, fromFood: movesApart(terrain, food, at) }));
  const cellsWonFrom = (place: Point): number =>
    cells.reduce(
      (sum, { at, fromFood }) => sum + Math.sign(fromFood - movesApart(terrain, place, at)),
      0,
    );
  const [best] = cellsAway(terrain, head, moves)
    .map((at) => ({ at, won: cellsWonFrom(at) }))
    .sort((a, b) => b.won - a.won);
  return best?.at ?? food;
}

/** Each of a tick's moves is rated against the same ambush. */
const knownAmbushes = new WeakMap<Forecast, readonly Goal[]>();

/** The place to be when a rival takes the first of the goals, if there is a goal. */
export function ambushIn(forecast: Forecast): readonly Goal[] {
  const { rules, snake, goals } = forecast;
  const { terrain } = rules;
  const ambush =
    knownAmbushes.get(forecast) ??
    goals
      .flatMap(({ at }) =>
        runnersIn(forecast).map(({ head }) => ({ at, moves: movesApart(terrain, head, at) })),
      )
      .sort((a, b) => a.moves - b.moves)
      .slice(0, 1)
      .map(({ at, moves }) => ({ at: ambushFor(terrain, snake.head, at, moves) }));
  knownAmbushes.set(forecast, ambush);
  return ambush;
}
