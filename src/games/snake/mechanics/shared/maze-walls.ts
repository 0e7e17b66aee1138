/** The patterns of the mazes, which fit any size. Each is symmetric, so no player is favoured. */
import type { Point, Size } from '@engine/geometry';
import { occupantKind } from '../../core/cell';
import { choice } from '../../core/setting';
import type { Thing } from '../../core/things';

export const MAZE = choice('maze', ['none', 'box', 'cross', 'pillars', 'lanes', 'rooms']);
export type MazeName = (typeof MAZE)['fallback'];

export const WALL: Thing = { cell: occupantKind(7), blocks: true };

/**
 * Whether a cell of the board's top left quarter is a wall. The other three quarters mirror it.
 * `middle` is the quarter's bottom right cell.
 */
type Pattern = (cell: Point, middle: Point) => boolean;

/** Two cells, so that a snake can turn round in any gap. */
const GAP = 2;
const SPACING = 4;

/** How far from the edge a wall begins. */
const inset = (middle: number): number => Math.max(GAP, Math.floor(middle / 3));
const isDoor = (position: number, middle: number): boolean =>
  position >= Math.floor(middle / 2) && position < Math.floor(middle / 2) + GAP;

const PATTERNS: Readonly<Record<MazeName, Pattern>> = {
  none: () => false,
  box: ({ x, y }, middle) => {
    const [left, top] = [inset(middle.x), inset(middle.y)];
    const isTop = y === top && x >= left && x <= middle.x - GAP;
    const isSide = x === left && y >= top && y <= Math.max(top, middle.y - GAP);
    return isTop || isSide;
  },
  cross: ({ x, y }, middle) =>
    (x === middle.x && y >= inset(middle.y)) || (y === middle.y && x >= inset(middle.x)),
  pillars: ({ x, y }) => x % SPACING === GAP && y % SPACING === GAP,
  lanes: ({ x, y }) => y % SPACING === GAP && x > GAP,
  rooms: ({ x, y }, middle) =>
    (x === middle.x && !isDoor(y, middle.y)) || (y === middle.y && !isDoor(x, middle.x)),
};

export function isMazeWall(maze: MazeName, { width, height }: Size, { x, y }: Point): boolean {
  const folded = { x: Math.min(x, width - 1 - x), y: Math.min(y, height - 1 - y) };
  const middle = { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
  return PATTERNS[maze](folded, middle);
}
