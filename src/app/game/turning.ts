/**
 * On an upright phone a wide board is drawn turned a quarter anticlockwise, so that its right is the
 * screen's top. Only the picture turns: the rules and the replay know nothing of it.
 */
import type { Direction, Size } from '@engine/geometry';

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

export function turnedSize({ width, height }: Size): Size {
  return { width: height, height: width };
}
