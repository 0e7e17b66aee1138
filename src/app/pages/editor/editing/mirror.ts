/** Mirrors what is painted about the middle of the map. */
import { OPPOSITE, samePoint, UNIT, type Point, type Size } from '@engine/geometry';
import { brushOf, symbolOf, wayOf } from './brushes';

export const MIRRORS = ['off', 'leftRight', 'topBottom', 'both'] as const;
export type Mirror = (typeof MIRRORS)[number];
export type Axis = 'x' | 'y';

/** A symbol for a cell. */
export interface Dab {
  readonly cell: Point;
  readonly symbol: string;
}

/** The coordinates that each mirror reverses. */
export const AXES: Readonly<Record<Mirror, readonly Axis[]>> = {
  off: [],
  leftRight: ['x'],
  topBottom: ['y'],
  both: ['x', 'y'],
};

function flipped({ cell, symbol }: Dab, axis: Axis, { width, height }: Size): Dab {
  const way = wayOf(symbol);
  return {
    cell: { ...cell, [axis]: (axis === 'x' ? width : height) - 1 - cell[axis] },
    symbol: way && UNIT[way][axis] !== 0 ? symbolOf(brushOf(symbol), OPPOSITE[way]) : symbol,
  };
}

/** A dab's images, without itself. One that lies on a mirror has no image in it. */
export function imagesOf(dab: Dab, mirror: Mirror, size: Size): Dab[] {
  const withImage = (one: Dab, axis: Axis): Dab[] => {
    const image = flipped(one, axis, size);
    return samePoint(image.cell, one.cell) ? [one] : [one, image];
  };
  return AXES[mirror]
    .reduce((dabs, axis) => dabs.flatMap((one) => withImage(one, axis)), [dab])
    .slice(1);
}
