/** Traces the outline of a set of cells, as SVG path data in which a cell is one unit. */
import { DIRECTIONS, moved, samePoint, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';

/** One side of a cell, walked clockwise from a corner of the grid. */
interface Side {
  readonly from: Point;
  readonly way: Direction;
}

/** By the direction in which a side faces: the corner of its cell at which it starts. */
const CORNERS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: 0 },
  right: { x: 1, y: 0 },
  down: { x: 1, y: 1 },
  left: { x: 0, y: 1 },
};

const MOST_KNOWN_OUTLINES = 16;

const turned = (way: Direction, quarters: number): Direction =>
  itemAt(DIRECTIONS, (DIRECTIONS.indexOf(way) + quarters) % DIRECTIONS.length);
const pointText = ({ x, y }: Point): string => `${x} ${y}`;
const keyOf = ({ from, way }: Side): string => `${pointText(from)} ${way}`;

function outerSides(cells: readonly Point[]): Map<string, Side> {
  const inside = new Set(cells.map(pointText));
  const sides = cells.flatMap((cell) =>
    DIRECTIONS.filter((facing) => !inside.has(pointText(moved(cell, facing)))).map(
      (facing): Side => {
        const { x, y } = CORNERS[facing];
        return { from: { x: cell.x + x, y: cell.y + y }, way: turned(facing, 1) };
      },
    ),
  );
  return new Map(sides.map((side) => [keyOf(side), side]));
}

/** A right turn comes first, so cells that touch only at a corner get an outline each. */
function sideAfter(sides: ReadonlyMap<string, Side>, side: Side): Side | undefined {
  const from = moved(side.from, side.way);
  return [1, 0, 3]
    .map((quarters) => sides.get(keyOf({ from, way: turned(side.way, quarters) })))
    .find(Boolean);
}

function loopFrom(sides: ReadonlyMap<string, Side>, first: Side): Side[] {
  const loop = [first];
  for (let next = sideAfter(sides, first); next && next !== first; next = sideAfter(sides, next))
    loop.push(next);
  return loop;
}

function pathOf(loop: readonly Side[], radius: number): string {
  const corners = loop.flatMap(({ from, way }, index) => {
    const before = itemAt(loop, index - 1).way;
    if (before === way) return [];
    return `${pointText(moved(from, before, -radius))}Q${pointText(from)} ${pointText(moved(from, way, radius))}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Corners are rounded by `radius`, of up to half a cell. Holes wind the other way, so they stay unfilled. */
export function outlineOf(cells: readonly Point[], radius: number): string {
  const sides = outerSides(cells);
  const traced = new Set<Side>();
  let path = '';
  for (const side of sides.values()) {
    if (traced.has(side)) continue;
    const loop = loopFrom(sides, side);
    for (const one of loop) traced.add(one);
    path += pathOf(loop, radius);
  }
  return path;
}

/** Gives a function that shows cells in some paths, and does nothing while they stay the same. */
export function outliner(
  paths: () => Iterable<Element>,
  radius: number,
): (cells: readonly Point[]) => void {
  let shown: readonly Point[] = [];
  // Gates warn of the same cells again and again.
  const known = new Map<string, string>();
  return (cells) => {
    if (
      cells.length === shown.length &&
      cells.every((cell, index) => samePoint(cell, itemAt(shown, index)))
    )
      return;
    shown = cells;
    const key = cells.map(pointText).join();
    const outline = known.get(key) ?? outlineOf(cells, radius);
    if (known.size >= MOST_KNOWN_OUTLINES) known.clear();
    known.set(key, outline);
    for (const path of paths()) path.setAttribute('d', outline);
  };
}
