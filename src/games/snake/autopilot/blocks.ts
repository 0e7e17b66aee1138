/** Cuts a board into small loops of cells: the rims of 2×2 blocks, and wider ones at an odd side. */
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import type { Terrain } from '../terrain';

/** Cells that each lead to the next, and the last to the first. */
export type Loop = readonly Point[];

/** The centre of a 3×3 block, and the corner that has the same two neighbours on the rim. */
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

/** Pairs of rows or columns. The last takes in an odd one. */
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

export function cutIntoBlocks({ width, height, edges }: Terrain): Blocks {
  if (width % 2 === 0 || height % 2 === 0) return { loops: rims(width, height), twins: null };
  if (edges === 'wrap') {
    // A row that wraps is a loop by itself, which leaves an even number of rows.
    const lastRow = range(width).map((x) => ({ x, y: height - 1 }));
    return { loops: [...rims(width, height - 1), lastRow], twins: null };
  }
  const centre = { x: width - 2, y: height - 2 };
  return { loops: rims(width, height), twins: { centre, corner: { x: width - 1, y: height - 1 } } };
}
