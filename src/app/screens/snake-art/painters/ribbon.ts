/** The shape of a body: its spine, widened into a ribbon that tapers and swells. */
import { itemAt } from '@engine/lists';
import { hump, lerp, lerpAngle, shareOf } from './easing';
import { BODY_WIDTH, type Figure, type Span, type Station } from './figure';

/** A station, and half the body's width there. */
export interface Rib extends Station {
  readonly radius: number;
}

export type Ribbon = readonly Rib[];

const TAPER_LENGTH = 2.8;
/** As a share of the full width. */
const TIP = 0.26;
const TIP_ROUNDING = 0.1;
/** A lump reaches so far each way, adds so much to the width, and has gone so far along. */
export const LUMP = { reach: 0.9, swell: 0.5, goneBy: 30 };

export function radiusAt(
  { length, lumps }: Pick<Figure, 'length' | 'lumps'>,
  along: number,
): number {
  const left = 1 - shareOf(length - along, 0, Math.min(TAPER_LENGTH, length));
  const swell = lumps.reduce((most, at) => {
    const size = 1 - shareOf(at, 0, LUMP.goneBy) ** 2;
    return Math.max(most, size * hump(along, at - LUMP.reach, at + LUMP.reach));
  }, 0);
  return (BODY_WIDTH / 2) * lerp(1, TIP, left * left) * (1 + LUMP.swell * swell);
}

/** Ribs that close a ribbon with a round tip. */
function roundTip(last: Rib): Rib[] {
  return [0.5, 0.87, 1].map((share) => ({
    ...last,
    x: last.x - Math.cos(last.angle) * share * TIP_ROUNDING,
    y: last.y - Math.sin(last.angle) * share * TIP_ROUNDING,
    along: last.along + share * TIP_ROUNDING,
    radius: last.radius * Math.sqrt(1 - share * share),
  }));
}

export function ribbonsOf(figure: Figure): Ribbon[] {
  return figure.runs.map((run, index) => {
    const ribs = run.map(({ x, y, angle, along, girth = 1 }) => {
      return { x, y, angle, along, radius: girth * radiusAt(figure, along) };
    });
    return index === figure.runs.length - 1 ? [...ribs, ...roundTip(itemAt(ribs, -1))] : ribs;
  });
}

export function spanOf(ribbon: Ribbon): Span {
  return [itemAt(ribbon, 0).along, itemAt(ribbon, -1).along];
}

/** The index of the first rib past a distance, or else of the last. It is never 0. */
function indexAfter(ribbon: Ribbon, along: number): number {
  let [low, high] = [1, ribbon.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (itemAt(ribbon, middle).along > along) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The rib at a distance, or at the ribbon's nearer end. */
export function ribAt(ribbon: Ribbon, along: number): Rib {
  const index = indexAfter(ribbon, along);
  const [from, to] = [itemAt(ribbon, index - 1), itemAt(ribbon, index)];
  const share = shareOf(along, from.along, to.along) || 0;
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    angle: lerpAngle(from.angle, to.angle, share),
    along,
    radius: lerp(from.radius, to.radius, share),
  };
}

export function cut(ribbon: Ribbon, [from, to]: Span): Ribbon {
  const inner = ribbon.slice(indexAfter(ribbon, from), indexAfter(ribbon, to));
  return [ribAt(ribbon, from), ...inner, ribAt(ribbon, to)];
}

/** Draws on along a line that runs beside the spine: -1 is one edge of the body, and 1 the other. */
function traceSide(path: Path2D, ribbon: Ribbon, side: number): void {
  for (const { x, y, angle, radius } of ribbon)
    path.lineTo(x - Math.sin(angle) * radius * side, y + Math.cos(angle) * radius * side);
}

/** The area between two such lines. */
export function areaOf(ribbon: Ribbon, [left, right]: Span = [-1, 1]): Path2D {
  const path = new Path2D();
  traceSide(path, ribbon, left);
  traceSide(path, ribbon.toReversed(), right);
  return path;
}

export function sideOf(ribbon: Ribbon, side: number): Path2D {
  const path = new Path2D();
  traceSide(path, ribbon, side);
  return path;
}
