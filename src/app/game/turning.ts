/**
 * On an upright phone a wide board is drawn turned a quarter anticlockwise, so that its right is the
 * screen's top. Only the picture turns: the rules and the replay know nothing of it.
 */
import type { Direction, Point, Size } from '@engine/geometry';

/** The way on a turned board that each way on the screen points. */
export const WAY_ON_TURNED_BOARD: Readonly<Record<Direction, Direction>> = {
  up: 'right',
  right: 'down',
  down: 'left',
  left: 'up',
};

export function isWide({ width, height }: Size): boolean {
  return width > height;
}

/** How far down the screen a place on a board is seen, from 0 at the top to 1 at the bottom. */
export function depthOf({ x, y }: Point, { width, height }: Size, isTurned: boolean): number {
  return isTurned ? 1 - x / width : y / height;
}

export function turnedSize({ width, height }: Size): Size {
  return { width: height, height: width };
}
