/** The winding road through a world: a Catmull-Rom spline through its eight levels. */
import { clamp, type Point, type Size } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';

/** How a world lies on one shape of screen. */
export interface Layout extends Size {
  /** Where the scenery ends and the ground begins. */
  readonly horizon: number;
  /** The road's beginning, the eight levels, and its end. */
  readonly stops: readonly Point[];
  /** Places clear of the road and the levels' names, with the largest first. */
  readonly clearings: readonly Point[];
}

export type MapShape = 'tall' | 'wide';

export interface Pose extends Point {
  readonly degrees: number;
}

const STEPS_PER_LEG = 20;

function pointsOf(...pairs: (readonly [x: number, y: number])[]): Point[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

// prettier-ignore
const TALL: Layout = {
  width: 400,
  height: 900,
  horizon: 150,
  stops: pointsOf(
    [-30, 175], [125, 225], [295, 250], [300, 395], [135, 400],
    [80, 535], [240, 565], [315, 690], [150, 765], [-40, 850],
  ),
  clearings: pointsOf([335, 850], [45, 350], [70, 700], [350, 550], [210, 345], [190, 690], [365, 195], [215, 500]),
};

// prettier-ignore
const WIDE: Layout = {
  width: 1000,
  height: 520,
  horizon: 180,
  stops: pointsOf(
    [-50, 250], [95, 290], [190, 420], [335, 400], [415, 255],
    [560, 270], [630, 420], [780, 400], [885, 275], [1050, 250],
  ),
  clearings: pointsOf([915, 480], [490, 470], [255, 290], [715, 290], [55, 470], [950, 385], [795, 225], [170, 225]),
};

/** Every other tall world is mirrored, so that two in a row differ. */
export function layoutOf(worldNumber: number, shape: MapShape): Layout {
  if (shape === 'wide') return WIDE;
  if (worldNumber % 2 === 1) return TALL;
  const mirror = ({ x, y }: Point): Point => ({ x: TALL.width - x, y });
  return { ...TALL, stops: TALL.stops.map(mirror), clearings: TALL.clearings.map(mirror) };
}

/** `along` counts stops, so 1.5 is halfway from the first level to the second. */
function pointAt({ stops }: Layout, along: number): Point {
  const leg = Math.min(Math.floor(along), stops.length - 2);
  const t = along - leg;
  const blend = (axis: keyof Point): number => {
    const at = (offset: number): number =>
      itemAt(stops, clamp(leg + offset, 0, stops.length - 1))[axis];
    const [before, from, to, after] = [at(-1), at(0), at(1), at(2)];
    const cubic = 3 * (from - to) + after - before;
    const square = 2 * before - 5 * from + 4 * to - after;
    return from + (((cubic * t + square) * t + to - before) * t) / 2;
  };
  return { x: blend('x'), y: blend('y') };
}

/** The data of an SVG path from the road's beginning. */
export function roadTo(layout: Layout, along = layout.stops.length - 1): string {
  const steps = Math.ceil(along * STEPS_PER_LEG);
  const points = range(steps + 1).map((step) => pointAt(layout, (along * step) / steps));
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function poseAt(layout: Layout, along: number): Pose {
  const [here, ahead] = [pointAt(layout, along), pointAt(layout, along + 1 / STEPS_PER_LEG)];
  return { ...here, degrees: (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI };
}
