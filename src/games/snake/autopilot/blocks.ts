/** Cuts a board into small loops of cells: the rims of 2×2 blocks, and wider ones at an odd side. */
import { isInside, type Point } from '@engine/geometry';
import { range } from '@engine/lists';
import type { Terrain } from '../core/terrain';

/** Cells that each lead to the next, and the last to the first. */
export type Loop = readonly Point[];

/**
 * A board with two odd sides has one 3×3 block, whose rim misses its centre. The centre and one
 * corner touch the same two cells of the rim, so a snake on the rim can pass through either.
 */
export interface Twins {
  readonly centre: Point;
  readonly corner: Point;
}

export interface Blocks {
  /** Clockwise. They cover every cell but the twins' centre. */
  readonly loops: readonly Loop[];
  readonly twins: Twins | null;
}

type Span = readonly [first: number, last: number];

/** Cuts a side into pairs of rows or columns. If the side is odd, the last span has three. */
function spans(side: number): Span[] {
  const count = Math.floor(side / 2);
  return range(count).map((index) => [2 * index, index === count - 1 ? side - 1 : 2 * index + 1]);
}

function rim([left, right]: Span, [top, bottom]: Span): Loop {
  const [across, down] = [range(right - left), range(bottom - top)];
  return [
    ...across.map((step) => ({ x: left + step, y: top })),
    ...down.map((step) => ({ x: right, y: top + step })),
    ...across.map((step) => ({ x: right - step, y: bottom })),
    ...down.map((step) => ({ x: left, y: bottom - step })),
  ];
}

function rims(width: number, height: number): Loop[] {
  return spans(height).flatMap((rows) => spans(width).map((columns) => rim(columns, rows)));
}

export function cutIntoBlocks(terrain: Terrain): Blocks {
  const { width, height } = terrain;
  if (width % 2 === 0 || height % 2 === 0) return { loops: rims(width, height), twins: null };
  const rowsAreLoops = isInside(terrain, terrain.neighbour({ x: 0, y: 0 }, 'left'));
  if (rowsAreLoops) {
    // The last row serves as a loop by itself, which leaves an even number of rows.
    const lastRow = range(width).map((x) => ({ x, y: height - 1 }));
    return { loops: [...rims(width, height - 1), lastRow], twins: null };
  }
  const centre = { x: width - 2, y: height - 2 };
  return { loops: rims(width, height), twins: { centre, corner: { x: width - 1, y: height - 1 } } };
}
