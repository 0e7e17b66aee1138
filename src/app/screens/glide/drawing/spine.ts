/** Rounds the corners of a snake's centre line, and sets stations along it. */
import type { Point } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { distance } from '@games/glide/body';
import { lerp } from '../../snake-art/painters/easing';
import type { Station } from '../../snake-art/painters/figure';

const CORNER_RADIUS = 0.55;
const CORNER_STEPS = 5;
const LONGEST_STEP = 0.2;
/** Two corners that meet leave a stretch between them which is only a rounding error. */
const NO_LENGTH = 1e-6;

function toward(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

function roundCorner(before: Point, corner: Point, after: Point): Point[] {
  const [inward, outward] = [distance(before, corner), distance(corner, after)];
  const radius = Math.min(CORNER_RADIUS, inward / 2, outward / 2);
  const [start, end] = [
    toward(corner, before, radius / inward),
    toward(corner, after, radius / outward),
  ];
  return range(CORNER_STEPS + 1).map((step) => {
    const share = step / CORNER_STEPS;
    return toward(toward(start, corner, share), toward(corner, end, share), share);
  });
}

/** The stations along a line of straight stretches, in cells and head first. */
export function stationsAlong(line: readonly Point[]): Station[] {
  const corners = line.filter((point, at) => at === 0 || distance(point, itemAt(line, at - 1)) > 0);
  const points = corners.flatMap((corner, at) => {
    const [before, after] = [corners[at - 1], corners[at + 1]];
    return before && after ? roundCorner(before, corner, after) : corner;
  });
  const stations: Station[] = [];
  let along = 0;
  points.slice(1).forEach((to, at) => {
    const from = itemAt(points, at);
    const length = Math.hypot(from.x - to.x, from.y - to.y);
    if (length < NO_LENGTH) return;
    const angle = Math.atan2(from.y - to.y, from.x - to.x);
    const steps = Math.ceil(length / LONGEST_STEP);
    // A station in the middle of each step faces the way of the curve there.
    const shares = range(steps).map((step) => (step + 0.5) / steps);
    for (const share of shares)
      stations.push({ ...toward(from, to, share), angle, along: along + share * length });
    along += length;
  });
  return stations;
}
