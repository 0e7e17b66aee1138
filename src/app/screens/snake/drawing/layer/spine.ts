/** Lays a smooth spine along a trail of cells, with the same quarter circles as the cells draw. */
import { UNIT, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { lerp, lerpAngle } from '../../../snake-art/painters/easing';
import { ahead, angleOf, type Span, type Station } from '../../../snake-art/painters/figure';
import type { Pose } from '../../../snake-art/painters/pen';
import { LUMP } from '../../../snake-art/painters/ribbon';
import { END_CELLS } from './messages';
import type { Joint, Link } from './trail';

const HALF = 0.5;
const STATIONS_A_CELL = 8;

export function middleOf({ x, y }: Point): Point {
  return { x: x + HALF, y: y + HALF };
}

/**
 * The pose in a cell, `behind` its middle by up to half a cell either way. With less than a full
 * `bend`, a corner is still partly straight.
 */
export function poseIn(link: Link, behind: number, bend = 1): Pose {
  const { entered, exited } = link;
  const straight = ahead({ ...middleOf(link), angle: angleOf(entered) }, -behind);
  if (entered === exited) return straight;
  const share = HALF - behind;
  const [sine, cosine] = [Math.sin((share * Math.PI) / 2), Math.cos((share * Math.PI) / 2)];
  const onArc = (axis: 'x' | 'y'): number =>
    link[axis] + HALF * (1 + UNIT[entered][axis] * (sine - 1) + UNIT[exited][axis] * (1 - cosine));
  return {
    x: lerp(straight.x, onArc('x'), bend),
    y: lerp(straight.y, onArc('y'), bend),
    angle: lerpAngle(straight.angle, angleOf(exited), share * bend),
  };
}

/** The neck bends as the head leaves it, so that a turn begins without a jump. */
export function neckBend(headPlace: number): number {
  return Math.min(1, 2 * (1 - headPlace));
}

/** Far from both ends, a straight cell has one width throughout. */
function isPlain(link: Link, index: number, tip: number): boolean {
  return link.entered === link.exited && index > LUMP.goneBy && index < tip - END_CELLS.tail - 1;
}

/** The spine between two places on a trail. `joints[n]` is what lies behind the nth link. */
export function runsAlong(
  trail: readonly Link[],
  joints: readonly Joint[],
  [head, tip]: Span,
): Station[][] {
  const runs: Station[][] = [];
  trail.forEach((link, index) => {
    const [from, to] = [Math.max(head, index - HALF), Math.min(tip, index + HALF)];
    if (to <= from) return;
    const startsRun = runs.length === 0 || joints[index - 1] !== 'plain';
    if (startsRun) runs.push([]);
    const steps = isPlain(link, index, tip) ? 1 : STATIONS_A_CELL;
    for (let step = startsRun ? 0 : 1; step <= steps; step++) {
      const place = lerp(from, to, step / steps);
      const { x, y, angle } = poseIn(link, place - index, index === 1 ? neckBend(head) : 1);
      itemAt(runs, -1).push({ x, y, angle, along: place - head });
    }
  });
  return runs;
}
